#include "tests/support/Suite.h"
#include "tests/support/WindowBench.h"
#include "ui/cards/CardHeader.h"

#include <QAbstractItemModelTester>
#include <QLineEdit>

using namespace fairteams;
using testing::numberedPeople;
using testing::ratedPeople;
using testing::WindowBench;

/// What can be done with teams once they are drawn.
class TeamCardsTest : public QObject
{
    Q_OBJECT

private slots:
    void movesByKeyAndButtonWithUndo()
    {
        const WindowBench bench(ratedPeople({9, 8, 7, 6, 5, 1}));
        bench.create(2);
        for (TeamCard* card : bench.cards())
            new QAbstractItemModelTester(card->list()->model(), card);
        const Plan drawn = bench.state().plan;
        const int home = bench.cardOf("P6");
        bench.move("P6", Qt::Key_Right);
        QCOMPARE(bench.cardOf("P6"), 1 - home);
        QCOMPARE(bench.label("summary"), "Totals differ by 2. Averages differ by 3.75.");

        MemberList* list = bench.cards()[1 - home]->list();
        QVERIFY(list->hasFocus());
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->buttonRect(list->currentIndex(), RowButton::Previous).center());
        QCOMPARE(bench.cardOf("P6"), home);

        bench.trigger("undo");
        bench.trigger("undo");
        QCOMPARE(bench.state().plan, drawn);
        bench.trigger("undo");
        QVERIFY(bench.cards().isEmpty());
        bench.trigger("redo");
        QCOMPARE(bench.state().plan, drawn);
        QCOMPARE(bench.label("summary"), "Totals are equal.");
    }

    void flagsAMoveThatBreaksARule()
    {
        const WindowBench bench("Ava\nBen\nCy\nDee");
        bench.pasteInto("apartBox", "Ava, Ben");
        bench.create(2);
        bench.move("Ava", Qt::Key_Left);
        QCOMPARE(bench.onCards(&CardContent::warning)[bench.cardOf("Ava")], "Rule broken: keep Ava and Ben apart");
        QCOMPARE(bench.onCards(&CardContent::warning)[1 - bench.cardOf("Ava")], "");
        QCOMPARE(bench.label("summary"), "4 people in 2 teams. One rule is broken.");
    }

    void oneLongNameDoesNotWidenTheCards()
    {
        const WindowBench bench(numberedPeople(27) + "\nMaximiliana Featherstonehaugh-Smith");
        bench.create(4);
        QCOMPARE(bench.cards()[3]->y(), bench.cards()[0]->y());
    }

    void renamesOnTheCard()
    {
        const WindowBench bench(numberedPeople(4));
        bench.create(2);
        CardHeader* header = bench.cards()[1]->header();
        QTest::mouseClick(header, Qt::LeftButton, {}, {20, 15});
        QTest::keyClicks(header->findChild<QLineEdit*>(), "<i>R&D\r");
        QCOMPARE(bench.onCards(&CardContent::title), (QStringList{"Team 1", "<i>R&D"}));
        bench.trigger("undo");
        QCOMPARE(bench.onCards(&CardContent::title), (QStringList{"Team 1", "Team 2"}));
    }

    void letsANewNameWait()
    {
        const WindowBench bench(numberedPeople(5));
        bench.create(2);
        const Plan drawn = bench.state().plan;
        bench.pasteInto("listEditor", "\nZed");
        QCOMPARE(bench.state().plan, drawn);
        QCOMPARE(bench.onCards(&CardContent::title)[bench.cardOf("Zed")], "Not in a team yet");
        QVERIFY(bench.press("Add where they fit best"));
        QCOMPARE(bench.messages(), "Zed joins Team 2 (Blue).");
        QCOMPARE(bench.sizes(), (QList{3, 3}));
    }

    void redrawsOnChangeOnlyWhenAsked()
    {
        const WindowBench bench(numberedPeople(12));
        bench.create(2);
        bench.setNumber("teamCount", 3);
        QTest::qWait(450);
        QCOMPARE(bench.sizes(), (QList{6, 6}));
        bench.trigger("redraw");
        bench.setNumber("teamCount", 4);
        QTRY_COMPARE(bench.sizes(), (QList{3, 3, 3, 3}));
        bench.trigger("undo");
        bench.trigger("undo");
        QTest::qWait(450);
        QCOMPARE(bench.sizes(), (QList{6, 6}));
    }

    void shufflesAroundLocks()
    {
        const WindowBench bench(numberedPeople(12));
        bench.create(3);
        const People first = bench.state().plan.rounds[0].teams[0];
        CardHeader* header = bench.cards()[0]->header();
        QTest::mouseClick(header, Qt::LeftButton, {}, header->lockRect().center());
        const QString locked = bench.cards()[2]->content().rows[0].name;
        bench.keyOn(locked, Qt::Key_Space);
        for (int draw = 0; draw < 8; ++draw) {
            const Plan before = bench.state().plan;
            bench.click("shuffleButton");
            QVERIFY(bench.state().plan != before);
            QVERIFY(std::ranges::is_permutation(bench.state().plan.rounds[0].teams[0], first));
            QCOMPARE(bench.cardOf(locked), 2);
        }
        QCOMPARE(bench.label("summary"), "12 people in 3 teams.");
    }

    void offersAToleranceWhereOneSplitIsBest()
    {
        const WindowBench bench(ratedPeople({1, 2, 3, 4}));
        bench.create(2);
        bench.click("shuffleButton");
        QVERIFY(bench.messages().contains("This is the only best split"));
        QVERIFY(bench.press("Allow teams to differ by 2 more"));
        QCOMPARE(bench.label("summary"), "Totals differ by 2.");
    }

    void namesAClashAndDrawsAnyway()
    {
        const WindowBench bench("Ava\nBen\nCy\nDee");
        bench.pasteInto("apartBox", "Ava, Ben\nBen, Cy\nCy, Dee\nAva, Cy");
        bench.create(2);
        const QString problem = bench.find<Banner>("drawProblem")->text();
        QCOMPARE(problem.count("apart"), 3);
        QVERIFY(!problem.contains("Dee"));
        QVERIFY(bench.cards().isEmpty());
        QVERIFY(bench.find("apartBox")->isVisible());
        QVERIFY(bench.press("Draw anyway"));
        QCOMPARE(bench.label("summary"), "4 people in 2 teams. One rule is broken.");
        bench.click("shuffleButton");
        QCOMPARE(bench.find<Banner>("drawProblem")->text(), "");
    }

    void splitsTheStrongestAndCountsTags()
    {
        const WindowBench bench(ratedPeople({10, 9, 7, 7, 6, 1}));
        bench.create(2);
        QCOMPARE(bench.label("summary"), "Totals are equal.");
        QVERIFY(bench.addGoal("Split the strongest"));
        bench.create(2);
        QCOMPARE(bench.label("summary"), "Totals differ by 4, the best possible.");

        const WindowBench tagged("A #keeper\nB #keeper\nC\nD");
        tagged.create(2);
        QCOMPARE(tagged.cards()[0]->content().counts, QStringList{"keeper: 1"});
    }

    void suggestsTheSwapThatHelpsMost()
    {
        const WindowBench bench(ratedPeople({1, 2, 3, 4}));
        bench.create(2);
        bench.move("P1", Qt::Key_Right);
        bench.move("P3", Qt::Key_Right);
        QCOMPARE(bench.label("summary"), "Totals differ by 4.");
        QVERIFY(bench.press("Suggest a swap"));
        QVERIFY(bench.messages().contains("Afterwards: Totals are equal."));
        QVERIFY(bench.press("Swap them"));
        QCOMPARE(bench.label("summary"), "Totals are equal.");
    }

    void offersTheOtherReadingOfUnratedPeople()
    {
        const WindowBench bench("A: 8\nB: 4\nC\nD");
        bench.create(2);
        QVERIFY(bench.messages().contains("2 people have no rating and count as 6."));
        QCOMPARE(bench.label("summary"), "Totals are equal.");
        QVERIFY(bench.press("Count as zero"));
        QCOMPARE(bench.label("summary"), "Totals differ by 4, the best possible.");
    }

    void stopsALongSearchAndKeepsItsBest()
    {
        const WindowBench bench(numberedPeople(120));
        bench.setNumber("teamCount", 12);
        bench.setNumber("rounds", 30);
        bench.find<QAction>("create")->trigger();
        QTRY_VERIFY(bench.messages().contains("Looking for"));
        QVERIFY(bench.press("Stop"));
        QCOMPARE(count(bench.state().plan.rounds), 30);
        QVERIFY(bench.messages().contains("stopped"));
        QVERIFY(!bench.messages().contains("Looking for"));
    }
};

FAIRTEAMS_TEST(TeamCardsTest)
#include "TeamCardsTest.moc"
