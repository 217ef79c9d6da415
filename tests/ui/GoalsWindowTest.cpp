#include "tests/support/Suite.h"
#include "tests/support/WindowBench.h"
#include "ui/roster/table/ColumnMenu.h"

#include <QPlainTextEdit>
#include <QPushButton>
#include <QTableWidget>

using namespace fairteams;
using testing::WindowBench;

/// Adding goals, their chips and their editors.
class GoalsWindowTest : public QObject
{
    Q_OBJECT

    static void pasteTable(const WindowBench& bench, const QString& header, const QStringList& rows)
    {
        QString text = "Name," + header;
        for (int at = 0; at < count(rows); ++at)
            text += QString("\nP%1,%2").arg(at + 1).arg(rows[at]);
        bench.pasteInto("listEditor", text.replace(u',', u'\t'));
        QTRY_COMPARE(count(bench.state().roster.people), count(rows));
    }

    static QString chip(const WindowBench& bench, int position)
    {
        return bench.find<QAbstractButton>(QString("goalChip%1").arg(position))->text();
    }

    static bool rateBy(const WindowBench& bench, const QString& entry)
    {
        QMenu* menu = bench.find<QPushButton>("ratingColumn")->menu();
        emit menu->aboutToShow();
        return testing::triggerIn(*menu, entry);
    }

private slots:
    void oneImportServesFootballBasketballAndBadminton()
    {
        WindowBench bench;
        bench.chosenFile = FAIRTEAMS_TEST_DATA "/samples/pe-marks.xlsx";
        bench.click("importPeople");
        QTRY_VERIFY(count(bench.state().roster.people) > 20);
        QVERIFY(rateBy(bench, "Football"));
        bench.create(4);
        QVERIFY(judge(bench.state(), 0).best);

        QVERIFY(rateBy(bench, "Basketball"));
        QVERIFY(!bench.addGoal("Mix Height (cm)") && bench.addGoal("Even out Height (cm)"));
        bench.create(4);
        const GoalStanding height = judge(bench.state(), 0).goals.front();
        QCOMPARE_LT(height.highest - height.lowest, 0.5);
        QVERIFY(judge(bench.state(), 0).best && chip(bench, 0).startsWith("Height (cm) "));

        bench.click("goalChip0");
        QVERIFY(bench.press("Remove this goal") && rateBy(bench, "Badminton"));
        bench.find<QComboBox>("mode")->setCurrentText("Similar level");
        bench.choose("splitBy", SplitBy::TeamSize);
        bench.setNumber("teamSize", 2);
        bench.click("createButton");
        QVERIFY2(bench.label("summary").startsWith("Team-mates differ by at most 1."),
                 qPrintable(bench.label("summary")));
        QVERIFY(bench.label("summary").endsWith("the best possible."));
    }

    void lowerIsBetterTurnsTheTotalsRound()
    {
        const WindowBench bench(testing::ratedPeople({1, 4, 4}));
        QVERIFY(rateBy(bench, "Lower is better"));
        bench.create(2);
        QCOMPARE(bench.onCards(&CardContent::figures),
                 (QStringList{"Strength 2 · average 4", "Strength 4 · average 1"}));
    }

    void mixingOffersNobodyAloneInOneClick()
    {
        const WindowBench bench;
        pasteTable(bench, "Gender", QStringList(6, "F") + QStringList(14, "M"));
        QVERIFY(bench.addGoal("Mix Gender"));
        bench.create(4);
        QVERIFY(bench.press("Nobody alone"));
        QCOMPARE(chip(bench, 0), "Gender F: nobody alone");
        bench.move("P1", bench.cardOf("P1") == 0 ? Qt::Key_Right : Qt::Key_Left);
        QVERIFY(chip(bench, 0).endsWith(" alone") && !chip(bench, 0).contains("nobody"));
        bench.click("goalChip0");
        const PersonId alone = judge(bench.state(), 0).goals.front().concerned.front();
        QVERIFY(bench.cards()[bench.state().plan.rounds[0].placeOf(alone)]->list()->markOf(alone));
    }

    void wishesAreTypedLikeRules()
    {
        const WindowBench bench("Ava\nBen\nCy\nDee");
        QVERIFY(bench.addGoal("A friend each: type wishes…"));
        QTest::keyClicks(bench.find("wishBox"), "Ava: Dee, Zed");
        QCOMPARE(chip(bench, 0), "A friend each");
        bench.create(2);
        QCOMPARE(bench.cardOf("Ava"), bench.cardOf("Dee"));
        QCOMPARE(chip(bench, 0), "Everyone has a friend");
        QVERIFY(bench.messages().contains("no wish: Zed"));
        bench.window->document().edit("", [](ClassData& state) { state.roster.people[3].name = "Dora"; });
        QCOMPARE(bench.find<QPlainTextEdit>("wishBox")->toPlainText().trimmed(), "Ava: Dora, Zed");
        bench.trigger("hideRatings");
        QCOMPARE(bench.find<QPlainTextEdit>("wishBox")->toPlainText(), "");
    }

    void choicesMakeTheTeamsWithinTheirPlaces()
    {
        const WindowBench bench;
        pasteTable(bench, "Best,Next", {"Art,Judo", "Art,Judo", "Art,Judo", "Art,Judo", "Judo,Art", "Chess,Judo"});
        QVERIFY(bench.addGoal("Choices: Best and Next"));
        bench.click("createButton");
        QCOMPARE(chip(bench, 0), "All first choices");
        bench.click("goalChip0");
        const auto* grid = bench.find<QTableWidget>("placesGrid");
        static_cast<QSpinBox*>(grid->cellWidget(0, 1))->setValue(2);
        static_cast<QSpinBox*>(grid->cellWidget(0, 2))->setValue(3);
        bench.click("createButton");
        QCOMPARE(bench.onCards(&CardContent::title), (QStringList{"Art", "Judo"}));
        QCOMPARE(chip(bench, 0), "4 of 6 first choices");
        QVERIFY(bench.label("goalExplanation").contains("impossible") &&
                bench.messages().contains("Not running: Chess"));
        QVERIFY(bench.press("Remove this goal"));
        QCOMPARE(bench.state().options.by, SplitBy::TeamCount);
    }

    void aHeadingKeepsItsColumnTheSame()
    {
        const WindowBench bench;
        pasteTable(bench, "Slot", {"Mon", "Tue", "Wed", "Mon", "Tue", "Mon"});
        const ColumnMenu menu(&bench.window->document(), bench.around, bench.state().roster.column("Slot")->id,
                              nullptr);
        QVERIFY(testing::triggerIn(menu, "Add a goal: Same Slot"));
        bench.click("createButton");
        QCOMPARE(bench.sizes(), (QList{3, 2, 1}));
        bench.move("P1", Qt::Key_Right);
        QCOMPARE(chip(bench, 0), "Slot not the same");
    }

    void capacitiesSayWhatToChange()
    {
        const WindowBench bench(testing::numberedPeople(20));
        bench.choose("splitBy", SplitBy::Capacities);
        QTest::keyClicks(bench.find("capacities"), "12, 4");
        QVERIFY(bench.label("sizePreview").contains("Raise one"));
        QTest::keyClicks(bench.find("capacities"), ", 9");
        bench.click("createButton");
        QCOMPARE(bench.sizes(), (QList{8, 4, 8}));
    }
};

FAIRTEAMS_TEST(GoalsWindowTest)
#include "GoalsWindowTest.moc"
