#include "tests/support/Suite.h"
#include "tests/support/WindowDriver.h"
#include "ui/teams/cards/CardHeader.h"

#include <QAbstractItemModelTester>
#include <QLineEdit>

using namespace fairteams;
using testing::numberedPeople;
using testing::ratedPeople;
using testing::WindowDriver;

/// What can be done with teams once they are drawn.
class TeamCardsTest : public QObject
{
    Q_OBJECT

private slots:
    void movesByKeyAndButtonWithUndo()
    {
        const WindowDriver driver(ratedPeople({9, 8, 7, 6, 5, 1}));
        driver.create(2);
        for (TeamCard* card : driver.cards())
            new QAbstractItemModelTester(card->list()->model(), card);
        const Plan drawn = driver.state().plan;
        const int home = driver.cardOf("P6");
        driver.move("P6", Qt::Key_Right);
        QCOMPARE(driver.cardOf("P6"), 1 - home);
        QCOMPARE(driver.label("summary"), "Totals differ by 2. Averages differ by 3.75.");

        CardList* list = driver.cards()[1 - home]->list();
        QVERIFY(list->hasFocus());
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->buttonRect(list->currentIndex(), RowButton::Previous).center());
        QCOMPARE(driver.cardOf("P6"), home);

        driver.trigger("undo");
        driver.trigger("undo");
        QCOMPARE(driver.state().plan, drawn);
        driver.trigger("undo");
        QVERIFY(driver.cards().isEmpty());
        driver.trigger("redo");
        QCOMPARE(driver.state().plan, drawn);
        QCOMPARE(driver.label("summary"), "Totals are equal.");
    }

    void flagsAMoveThatBreaksARule()
    {
        const WindowDriver driver("Ava\nBen\nCy\nDee");
        driver.pasteInto("apartBox", "Ava, Ben");
        driver.create(2);
        driver.move("Ava", Qt::Key_Left);
        QCOMPARE(driver.onCards(&CardContent::warning)[driver.cardOf("Ava")], "Rule broken: keep Ava and Ben apart");
        QCOMPARE(driver.onCards(&CardContent::warning)[1 - driver.cardOf("Ava")], "");
        QCOMPARE(driver.label("summary"), "4 people in 2 teams. One rule is broken.");
    }

    void oneLongNameDoesNotWidenTheCards()
    {
        const WindowDriver driver(numberedPeople(27) + "\nMaximiliana Featherstonehaugh-Smith");
        driver.create(4);
        QCOMPARE(driver.cards()[3]->y(), driver.cards()[0]->y());
    }

    void renamesOnTheCard()
    {
        const WindowDriver driver(numberedPeople(4));
        driver.create(2);
        CardHeader* header = driver.cards()[1]->header();
        QTest::mouseClick(header, Qt::LeftButton, {}, {20, 15});
        QTest::keyClicks(header->findChild<QLineEdit*>(), "<i>R&D\r");
        QCOMPARE(driver.onCards(&CardContent::title), (QStringList{"Team 1", "<i>R&D"}));
        driver.trigger("undo");
        QCOMPARE(driver.onCards(&CardContent::title), (QStringList{"Team 1", "Team 2"}));
    }

    void letsANewNameWait()
    {
        const WindowDriver driver(numberedPeople(5));
        driver.create(2);
        const Plan drawn = driver.state().plan;
        driver.pasteInto("listEditor", "\nZed");
        QCOMPARE(driver.state().plan, drawn);
        QCOMPARE(driver.onCards(&CardContent::title)[driver.cardOf("Zed")], "Not in a team yet");
        QVERIFY(driver.press("Place the rest"));
        QCOMPARE(driver.messages(), "Zed joins Team 2 (Blue).");
        QCOMPARE(driver.sizes(), (QList{3, 3}));
    }

    void shufflesAroundLocks()
    {
        const WindowDriver driver(numberedPeople(12));
        driver.create(3);
        const People first = driver.state().plan.rounds[0].teams[0];
        CardHeader* header = driver.cards()[0]->header();
        QTest::mouseClick(header, Qt::LeftButton, {}, header->lockRect().center());
        const QString locked = driver.cards()[2]->content().rows[0].name;
        driver.keyOn(locked, Qt::Key_Space);
        for (int draw = 0; draw < 8; ++draw) {
            const Plan before = driver.state().plan;
            driver.click("createButton");
            QVERIFY(driver.state().plan != before);
            QVERIFY(std::ranges::is_permutation(driver.state().plan.rounds[0].teams[0], first));
            QCOMPARE(driver.cardOf(locked), 2);
        }
        QCOMPARE(driver.label("summary"), "12 people in 3 teams.");
    }

    void saysSoWhereOneSplitIsBestAndTheAllowanceHasNoOther()
    {
        const WindowDriver driver(ratedPeople({1, 2, 3, 4}));
        driver.create(2);
        driver.click("createButton");
        QVERIFY(driver.messages().contains("This is the only best split"));
        QCOMPARE(driver.label("summary"), "Totals are equal.");
    }

    void namesAClashAndDrawsAnyway()
    {
        const WindowDriver driver("Ava\nBen\nCy\nDee");
        driver.pasteInto("apartBox", "Ava, Ben\nBen, Cy\nCy, Dee\nAva, Cy");
        driver.create(2);
        const QString problem = driver.find<Banner>("drawProblem")->text();
        QCOMPARE(problem.count("apart"), 3);
        QVERIFY(!problem.contains("Dee"));
        QVERIFY(driver.cards().isEmpty());
        QVERIFY(driver.find("apartBox")->isVisible());
        QVERIFY(driver.press("Keep Ava, Cy apart if possible"));
        QCOMPARE(driver.label("summary"), "4 people in 2 teams.");
        driver.click("createButton");
        QCOMPARE(driver.find<Banner>("drawProblem")->text(), "");
    }

    void splitsTheStrongestAndCountsTags()
    {
        const WindowDriver driver(ratedPeople({10, 9, 7, 7, 6, 1}));
        driver.create(2);
        QCOMPARE(driver.label("summary"), "Totals are equal.");
        QVERIFY(driver.addRule("Split the strongest"));
        driver.create(2);
        QCOMPARE(driver.label("summary"), "Totals differ by 4, the best possible.");

        const WindowDriver tagged("A #keeper\nB #keeper\nC\nD");
        tagged.create(2);
        QCOMPARE(tagged.cards()[0]->content().counts, QStringList{"keeper: 1"});
    }

    void suggestsTheSwapThatHelpsMost()
    {
        const WindowDriver driver(ratedPeople({1, 2, 3, 4}));
        driver.create(2);
        driver.move("P1", Qt::Key_Right);
        driver.move("P3", Qt::Key_Right);
        QCOMPARE(driver.label("summary"), "Totals differ by 4.");
        QVERIFY(driver.press("Suggest a swap"));
        QVERIFY(driver.messages().contains("Afterwards: Totals are equal."));
        QVERIFY(driver.press("Swap them"));
        QCOMPARE(driver.label("summary"), "Totals are equal.");
    }

    void offersTheOtherReadingOfUnratedPeople()
    {
        const WindowDriver driver("A: 8\nB: 4\nC\nD");
        driver.create(2);
        QVERIFY(driver.messages().contains("2 people have no rating and count as 6."));
        QCOMPARE(driver.label("summary"), "Totals are equal.");
        QVERIFY(driver.press("Count as zero"));
        QCOMPARE(driver.label("summary"), "Totals differ by 4, the best possible.");
    }

    void stopsALongSearchAndKeepsItsBest()
    {
        const WindowDriver driver(numberedPeople(600));
        driver.setNumber("teamCount", 60);
        driver.setNumber("rounds", 30);
        driver.find<QAction>("create")->trigger();
        // A fast machine would be done before the first tick.
        emit driver.window->draws().job().progressed(1);
        QVERIFY(driver.messages().contains("Looking for"));
        QVERIFY(driver.press("Stop"));
        QCOMPARE(count(driver.state().plan.rounds), 30);
        QVERIFY(driver.messages().contains("stopped"));
        QVERIFY(!driver.messages().contains("Looking for"));
    }
};

FAIRTEAMS_TEST(TeamCardsTest)
#include "TeamCardsTest.moc"
