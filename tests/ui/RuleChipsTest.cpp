#include "core/view/RuleChips.h"
#include "core/edit/HistoryEdits.h"
#include "core/edit/Outdated.h"
#include "core/objective/Judge.h"
#include "tests/support/Suite.h"
#include "tests/support/Views.h"
#include "tests/support/WindowDriver.h"
#include "ui/document/Actions.h"

using namespace fairteams;
using testing::WindowDriver;

/// A chip is green only when the user got what they meant.
class RuleChipsTest : public QObject
{
    Q_OBJECT

    /// Eight people, in the teams Ava to Dee and Eli to Hal.
    struct TwoTeams : WindowDriver {
        TwoTeams()
        {
            pasteInto("listEditor", QString("Name,Gender,Height,Keeper,Friend,Line manager,Best,Staff no.,Timestamp\n"
                                            "Ava,F,150,yes,Hal,Ben,Art,101,2026-09-01 10:00\n"
                                            "Ben,F,151,,Ava,Hal,Art,102,2026-09-01 10:00\n"
                                            "Cy,F,152,,Ben,Hal,Judo,103,2026-09-01 10:00\n"
                                            "Dee,M,153,,Cy,Hal,Art,104,2026-09-01 10:05\n"
                                            "Eli,M,180,,Fay,Ava,Judo,105,2026-09-01 10:05\n"
                                            "Fay,M,181,,Eli,Ava,Judo,106,2026-09-01 10:05\n"
                                            "Gus,M,182,,Fay,Ava,Judo,107,2026-09-01 10:09\n"
                                            "Hal,M,183,,Gus,Ava,Art,108,2026-09-01 10:09")
                                        .replace(u',', u'\t'));
            QTRY_COMPARE(count(state().roster.people), 8);
            startWithEmptyTeams(window->document());
            seatAll();
        }

        void seatAll() const
        {
            movePeople(window->document(), 0, {idOf("Ava"), idOf("Ben"), idOf("Cy"), idOf("Dee")}, 0);
            movePeople(window->document(), 0, {idOf("Eli"), idOf("Fay"), idOf("Gus"), idOf("Hal")}, 1);
        }

        /// The labels, each after the mark of its standing.
        QStringList chips() const
        {
            const Verdict verdict = judge(state(), 0);
            QStringList labels;
            for (const GoalChip& chip : ruleChips(shown(), 0, &verdict))
                labels += QStringList{"", "✓ ", "! "}.at(static_cast<int>(chip.standing)) + chip.label;
            return labels;
        }
    };

private slots:
    void aGoalThatIsMissed_data()
    {
        QTest::addColumn<QString>("label");
        QTest::newRow("Girls and boys mixed") << "Gender uneven";
        QTest::newRow("Mix Keeper") << "Keeper: 1 team without";
        QTest::newRow("Even out Height") << "Height within 30";
        QTest::newRow("Same Gender") << "Gender not the same";
        QTest::newRow("Nobody alone: Gender M") << "Gender M: 1 alone";
        QTest::newRow("A friend each from Friend") << "1 without a friend";
        QTest::newRow("Not with Line manager") << "1 with their Line manager";
    }

    void aGoalThatIsMissed()
    {
        QFETCH(QString, label);
        const TwoTeams driver;
        QVERIFY(driver.addRule(QTest::currentDataTag()));
        QCOMPARE(driver.chips(), QStringList{"! " + label});
    }

    void sharesThatAreOnlyRoundedAreEven()
    {
        const WindowDriver driver;
        QString table = "Name\tUnit";
        for (int person = 0; person < 22; ++person)
            table += QString("\nPerson %1\t%2").arg(QChar('A' + person), QString("AAAAABBBBBBCCCCCCDDDD ").at(person));
        driver.pasteInto("listEditor", table);
        QTRY_COMPARE(count(driver.state().roster.people), 22);
        QVERIFY(driver.addRule("Mix Unit"));
        driver.create(4);
        QVERIFY(judge(driver.state(), 0).goals.at(0).concerned.empty());
    }

    void aChoiceThatIsMissed()
    {
        const TwoTeams driver;
        QVERIFY(driver.addRule("Choices: Best"));
        driver.click("createButton");
        QCOMPARE(driver.chips(), QStringList{"✓ All first choices"});
        driver.move("Ava", Qt::Key_Right);
        QCOMPARE(driver.chips(), QStringList{"! Choices missed for 1"});
    }

    void aTopicThatNobodyNamesAnyMoreIsOutOfDate()
    {
        const WindowDriver driver;
        QString table = "Name\tFirst choice";
        char letter = 'A';
        for (const char* choice :
             {"Fund-raising", "Fundraising", "Fundraising", "Judo", "Judo", "Judo", "Judo", "Juddo"})
            table += QString("\nPerson %1\t%2").arg(QChar(letter++)).arg(choice);
        driver.pasteInto("listEditor", table);
        QTRY_COMPARE(count(driver.state().roster.people), 8);
        QVERIFY(driver.addRule("Choices: First choice"));
        driver.click("createButton");
        QCOMPARE(driver.sizes(), (QList{3, 1, 4}));

        Class corrected = driver.window->document().whole();
        QVERIFY(!whyOutdated(corrected, viewOf(corrected)).any());
        corrected.people.back().cells.first() = "Judo";
        QVERIFY(whyOutdated(corrected, viewOf(corrected)).way);
    }

    void aNewChoiceCountsUntilTheTeamsAreHandedOut()
    {
        const WindowDriver driver;
        driver.pasteInto("listEditor", "Name\tFirst choice\nAva\tArt\nBen\tArt\nCy\tArt\nDev\tJudo\nEla\tJudo");
        QTRY_COMPARE(count(driver.state().roster.people), 5);
        QVERIFY(driver.addRule("Choices: First choice"));
        driver.click("createButton");
        const auto chooseJudo = [](Class& whole, ActivityId) { whole.people.front().cells.first() = "Judo"; };

        Class handedOut = driver.whole();
        handedOut.activities.front().info.handedOut = true;
        handedOut = testing::edited(handedOut, {}, chooseJudo);
        QVERIFY(!whyOutdated(handedOut, viewOf(handedOut)).any());

        driver.window->document().edit("Choose", chooseJudo);
        QCOMPARE(driver.label("summary"), "These teams were made before the choices or the rules changed.");
        driver.click("updateButton");
        QCOMPARE(driver.sizes(), (QList{2, 3}));
    }

    void groups_data()
    {
        QTest::addColumn<QString>("box");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("chip");
        QTest::newRow("kept") << "apartBox"
                              << "Ava, Hal"
                              << "✓ Ava, Hal apart";
        QTest::newRow("not apart") << "apartBox"
                                   << "Ava, Ben"
                                   << "! Not apart: Ava and Ben";
        QTest::newRow("not together") << "togetherBox"
                                      << "Ava, Ben\nCy, Hal"
                                      << "! Not together: Cy and Hal";
        QTest::newRow("misspelt") << "apartBox"
                                  << "Ava, Hall"
                                  << "! Ava, Hall apart  ·  1 name not found";
        QTest::newRow("one name") << "apartBox"
                                  << "Ava, Hal\nBen"
                                  << "! 2 groups apart";
    }

    void groups()
    {
        QFETCH(QString, box);
        QFETCH(QString, typed);
        QFETCH(QString, chip);
        const TwoTeams driver;
        driver.pasteInto(qPrintable(box), typed);
        QCOMPARE(driver.chips(), QStringList{chip});
    }

    void leadersLocksAndTeamMates()
    {
        const TwoTeams driver;
        Document& document = driver.window->document();
        setLeader(document, {driver.idOf("Ava"), driver.idOf("Eli")}, true);
        QCOMPARE(driver.chips(), QStringList{"✓ A leader each"});
        driver.move("Ava", Qt::Key_Right);
        QCOMPARE(driver.chips(), QStringList{"! 1 team without a leader"});
        setLeader(document, {driver.idOf("Ava"), driver.idOf("Eli")}, false);

        lockInTeam(document, {driver.idOf("Ben")}, 1);
        QCOMPARE(driver.chips(), QStringList{"! 1 locked"});
        lockInTeam(document, {driver.idOf("Ben")}, std::nullopt);

        document.edit(
            "", [&](Class& whole, ActivityId open) { remember(whole, pastDrawOf(viewOf(whole, open), driver.today)); });
        startWithEmptyTeams(document);
        driver.seatAll();
        QCOMPARE(driver.chips(), QStringList{"! 9 pairs met before"});
    }

    void offersOnlyWhatSuitsAColumn()
    {
        const TwoTeams driver;
        QStringList offered;
        std::ranges::transform(goalOffers(driver.shown()), std::back_inserter(offered), &GoalOffer::text);
        QCOMPARE(offered.first(), "Girls and boys mixed");
        QCOMPARE(offered.filter(QRegularExpression("Staff|Timestamp|manager")), QStringList{"Not with Line manager"});
    }

    void oneThingInSeveralSpellingsIsNotGreenByAccident()
    {
        const TwoTeams driver;
        driver.window->document().edit("", [](Class& whole, ActivityId) {
            whole.people[1].setCell(whole.column("Gender")->id, "girl");
            whole.people[2].setCell(whole.column("Gender")->id, "Female");
        });
        QVERIFY(driver.addRule("Girls and boys mixed"));
        QCOMPARE(driver.chips(), QStringList{"! Gender uneven"});
        QCOMPARE(driver.cards()[0]->content().counts.front().count(u','), 1);
    }
};

FAIRTEAMS_TEST(RuleChipsTest)
#include "RuleChipsTest.moc"
