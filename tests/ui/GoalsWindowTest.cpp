#include "tests/support/Suite.h"
#include "tests/support/WindowDriver.h"
#include "ui/people/table/ColumnMenu.h"

#include <QPlainTextEdit>
#include <QPushButton>
#include <QTableWidget>

using namespace fairteams;
using testing::WindowDriver;

/// Adding goals, their chips and their editors.
class GoalsWindowTest : public QObject
{
    Q_OBJECT

    static void pasteTable(const WindowDriver& driver, const QString& header, const QStringList& rows)
    {
        QString text = "Name," + header;
        for (int at = 0; at < count(rows); ++at)
            text += QString("\nP%1,%2").arg(at + 1).arg(rows[at]);
        driver.pasteInto("listEditor", text.replace(u',', u'\t'));
        QTRY_COMPARE(count(driver.state().roster.people), count(rows));
    }

    static QString chip(const WindowDriver& driver, int position)
    {
        return driver.find<QAbstractButton>(QString("goalChip%1").arg(position))->text();
    }

private slots:
    void oneImportServesFootballBasketballAndBadminton()
    {
        WindowDriver driver;
        driver.chosenFile = FAIRTEAMS_TEST_DATA "/samples/pe-marks.xlsx";
        driver.click("importPeople");
        QTRY_VERIFY(count(driver.state().roster.people) > 20);
        QVERIFY(driver.chooseMode("by Football"));
        driver.create(4);
        QVERIFY(judge(driver.state(), 0).best);

        QVERIFY(driver.chooseMode("by Basketball"));
        QVERIFY(!driver.addRule("Mix Height (cm)") && driver.addRule("Even out Height (cm)"));
        driver.create(4);
        const GoalStanding height = judge(driver.state(), 0).goals.front();
        QCOMPARE_LT(height.highest - height.lowest, 0.5);
        QVERIFY(judge(driver.state(), 0).best && chip(driver, 0).startsWith("Height (cm) "));

        driver.click("goalChip0");
        QVERIFY(driver.press("Remove this rule") && driver.chooseMode("by Badminton"));
        QVERIFY(driver.chooseMode("Similar level"));
        driver.choose("splitBy", SplitBy::TeamSize);
        driver.setNumber("teamSize", 2);
        driver.click("createButton");
        QVERIFY2(driver.label("summary").startsWith("Team-mates differ by at most 1."),
                 qPrintable(driver.label("summary")));
        QVERIFY(driver.label("summary").endsWith("the best possible."));
    }

    void lowerIsBetterTurnsTheTotalsRound()
    {
        const WindowDriver driver(testing::ratedPeople({1, 4, 4}));
        QVERIFY(driver.chooseMode("Lower is better"));
        driver.create(2);
        QCOMPARE(driver.onCards(&CardContent::figures), (QStringList{"Average 4", "Average 1"}));
    }

    void theChipOfAMixOffersNobodyAlone()
    {
        const WindowDriver driver;
        pasteTable(driver, "Gender", QStringList(6, "F") + QStringList(14, "M"));
        QVERIFY(driver.addRule("Girls and boys mixed"));
        driver.create(4);
        QCOMPARE(driver.messages(), "");
        driver.click("goalChip0");
        QVERIFY(driver.press("Nobody alone") && driver.press("Update teams"));
        QCOMPARE(chip(driver, 0), "Gender F: nobody alone");
        driver.move("P1", driver.cardOf("P1") == 0 ? Qt::Key_Right : Qt::Key_Left);
        QVERIFY(chip(driver, 0).endsWith(" alone") && !chip(driver, 0).contains("nobody"));
        driver.click("goalChip0");
        const PersonId alone = judge(driver.state(), 0).goals.front().concerned.front();
        QVERIFY(driver.cards()[driver.state().plan.rounds[0].placeOf(alone)]->list()->markOf(alone));
    }

    void wishesAreTypedLikeRules()
    {
        const WindowDriver driver("Ava\nBen\nCy\nDee");
        QVERIFY(driver.addRule("A friend each: type wishes…"));
        QTest::keyClicks(driver.find("wishBox"), "Ava: Dee, Zed");
        QCOMPARE(chip(driver, 0), "A friend each  ·  1 name not found");
        driver.create(2);
        QCOMPARE(driver.cardOf("Ava"), driver.cardOf("Dee"));
        QCOMPARE(chip(driver, 0), "Everyone has a friend  ·  1 name not found");
        QVERIFY(driver.messages().contains("no wish: Zed"));
        driver.window->document().edit("", [](Class& whole, ActivityId) { whole.people[3].name = "Dora"; });
        QCOMPARE(driver.find<QPlainTextEdit>("wishBox")->toPlainText().trimmed(), "Ava: Dora, Zed");
        driver.trigger("hideRatings");
        QCOMPARE(driver.find<QPlainTextEdit>("wishBox")->toPlainText(), "");
    }

    void choicesMakeTheTeamsWithinTheirPlaces()
    {
        const WindowDriver driver;
        pasteTable(driver, "Best,Next", {"Art,Judo", "Art,Judo", "Art,Judo", "Art,Judo", "Judo,Art", "Chess,Judo"});
        QVERIFY(driver.addRule("Choices: Best and Next"));
        driver.click("createButton");
        QCOMPARE(chip(driver, 0), "All first choices");
        driver.click("goalChip0");
        const auto* grid = driver.find<QTableWidget>("placesGrid");
        static_cast<QSpinBox*>(grid->cellWidget(0, 1))->setValue(2);
        static_cast<QSpinBox*>(grid->cellWidget(0, 2))->setValue(3);
        driver.click("createButton");
        QCOMPARE(driver.onCards(&CardContent::title), (QStringList{"Art", "Judo"}));
        QCOMPARE(chip(driver, 0), "4 of 6 first choices");
        QVERIFY(driver.label("goalExplanation").contains("impossible") &&
                driver.messages().contains("Not running: Chess"));
        QVERIFY(driver.press("Remove this rule"));
        QCOMPARE(driver.state().options.by, SplitBy::TeamCount);
    }

    void aHeadingKeepsItsColumnTheSame()
    {
        const WindowDriver driver;
        pasteTable(driver, "Slot", {"Mon", "Tue", "Wed", "Mon", "Tue", "Mon"});
        const ColumnMenu menu(&driver.window->document(), driver.around, driver.state().roster.column("Slot")->id,
                              nullptr);
        QVERIFY(testing::triggerIn(menu, "Add a rule: Same Slot"));
        driver.click("createButton");
        QCOMPARE(driver.sizes(), (QList{3, 2, 1}));
        driver.move("P1", Qt::Key_Right);
        QCOMPARE(chip(driver, 0), "Slot not the same");
    }

    void capacitiesSayWhatToChange()
    {
        const WindowDriver driver(testing::numberedPeople(20));
        driver.choose("splitBy", SplitBy::Capacities);
        QTest::keyClicks(driver.find("capacities"), "12, 4");
        QVERIFY(driver.label("sizePreview").contains("Raise one"));
        QTest::keyClicks(driver.find("capacities"), ", 9");
        driver.click("createButton");
        QCOMPARE(driver.sizes(), (QList{8, 4, 8}));
    }
};

FAIRTEAMS_TEST(GoalsWindowTest)
#include "GoalsWindowTest.moc"
