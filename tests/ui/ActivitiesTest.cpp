#include "core/edit/Moves.h"
#include "core/edit/TeamEdits.h"
#include "core/plan/games/Fixtures.h"
#include "core/view/GoalOffers.h"
#include "tests/support/PdfText.h"
#include "tests/support/Suite.h"
#include "tests/support/WindowDriver.h"
#include "ui/document/Actions.h"
#include "ui/teams/cards/TeamMenu.h"

#include "ui/teams/TeamsPanel.h"
#include <QLineEdit>
#include <QTabBar>

using namespace fairteams;
using namespace fairteams::testing;

class ActivitiesTest : public QObject
{
    Q_OBJECT

    static QStringList tabsOf(const WindowDriver& driver)
    {
        const auto* tabs = driver.find<QTabBar>("activityTabs");
        QStringList texts;
        for (int tab = 0; tab < tabs->count() && tabs->isVisible(); ++tab)
            texts += tabs->tabText(tab);
        return texts;
    }

    static void mark(const WindowDriver& driver, const QString& name, Attendance attendance)
    {
        setAttendance(driver.window->document(), {driver.idOf(name)}, attendance, driver.today);
    }

    static bool addGoalLike(const WindowDriver& driver, const QString& start)
    {
        const std::vector<GoalOffer> offers = goalOffers(driver.shown());
        const auto found =
            std::ranges::find_if(offers, [&](const GoalOffer& each) { return each.text.startsWith(start); });
        return found != offers.end() && driver.addRule(found->text);
    }

    static void addBySize(const WindowDriver& driver, const QString& name, const QString& time, int size)
    {
        driver.addActivity(name, time);
        driver.choose("splitBy", SplitBy::TeamSize);
        driver.setNumber("teamSize", size);
    }

    /// Everyone who is here has a team in each round of each activity, and every rule holds.
    static void checkDay(const Class& whole)
    {
        for (const Activity* activity : whole.agendaOrder()) {
            const ActivityView data = viewOf(whole, activity->info.id);
            QCOMPARE(count(data.plan.rounds), data.options.rounds);
            for (int round = 0; round < data.options.rounds; ++round) {
                QVERIFY2(unplaced(data.plan.rounds[round], data.roster).empty(), qPrintable(activity->info.name));
                for (const GoalStanding& goal : judge(data, round).goals)
                    QVERIFY(goal.concerned.empty() ||
                            (goal.goal.kind != GoalKind::NotWith && goal.goal.kind != GoalKind::Same));
            }
        }
    }

private slots:
    void aWholeOffsiteGoesFromItsSignUpsToTheSpreadsheet()
    {
        WindowDriver driver;
        Document& document = driver.window->document();
        driver.chosenFile = FAIRTEAMS_TEST_DATA "/samples/offsite-signups.xlsx";
        driver.click("importPeople");
        QTRY_COMPARE(count(driver.state().roster.people), 64);
        const People people = unplaced({}, driver.state().roster);
        addBySize(driver, "Pairs", "9:00", 2);
        driver.openActivity(1);
        driver.click("deleteActivity");
        addBySize(driver, "Trios", "9:30", 3);
        driver.addActivity("Café", "10:30");
        driver.setNumber("teamCount", 8);
        driver.setNumber("rounds", 3);
        setLeader(document, People(people.begin(), people.begin() + 8), true);
        driver.click("hosts");
        QVERIFY(addGoalLike(driver, "Mix Which department") && addGoalLike(driver, "Not with"));
        driver.addActivity("Workshops", "13:30");
        const std::vector<GoalOffer> offers = goalOffers(driver.shown());
        const auto firstByChoice = std::ranges::find(offers, QStringLiteral("Teams by choice"), &GoalOffer::group);
        QVERIFY(firstByChoice != offers.end() && firstByChoice->text.startsWith("Choices: 1st"));
        QVERIFY(addGoalLike(driver, "Choices: 1st"));
        driver.addActivity("Departments", "15:30");
        QVERIFY(addGoalLike(driver, "Same Which department"));
        driver.trigger("planDay");
        checkDay(document.whole());
        QCOMPARE(driver.cards().size(), 6);
        QVERIFY(!driver.onCards(&CardContent::title).contains("Sales"));
        document.edit("Show", [&](Class& whole, ActivityId) {
            whole.column(driver.state().options.goals.back().column)->shownToEveryone = true;
        });
        QVERIFY(driver.onCards(&CardContent::title).contains("Sales"));

        for (const int noShow : {11, 22, 33, 44, 55})
            setAttendance(document, {people[noShow]}, Attendance::Absent, driver.today);
        driver.pasteInto("listEditor", "\nWanda Walker\nWim Walker");
        QTRY_COMPARE(driver.state().roster.presentCount(), 61);
        driver.openActivity(2);
        QVERIFY(driver.press("Update teams"));
        checkDay(document.whole());

        const Plan open = driver.state().plan;
        const TeamMenu menu(&document, &driver.window->draws(), driver.around, 7, driver.window.get());
        QVERIFY(triggerIn(menu, "Re&move this team"));
        QVERIFY(driver.press("Place the rest"));
        driver.window->draws().update();
        driver.awaitDraw();
        QCOMPARE(driver.cards().size(), 7);
        QVERIFY2(!driver.messages().contains("slip"), qPrintable(driver.messages()));
        checkDay(document.whole());
        // A guest may manage someone at every table. One of those then makes way, and another evens the sizes.
        for (int round = 0; round < 3; ++round) {
            const auto movesAsWell = [&](PersonId id) {
                return driver.state().plan.rounds[round].placeOf(id) != open.rounds[round].placeOf(id) &&
                       std::ranges::none_of(open.rounds, [&](const Split& each) { return each.placeOf(id) == 7; });
            };
            QVERIFY(std::ranges::count_if(Seating(open.rounds[round]).people, movesAsWell) <= 2);
        }

        const QStringList rows = QString::fromUtf8(driver.exported("exportPeople", "back.csv")).trimmed().split("\r\n");
        QCOMPARE(rows.size(), 1 + 66);
        QVERIFY2(rows.front().contains("Any access needs?") && rows.front().contains("Here,Pairs,Trios,Café") &&
                     rows.front().endsWith("Workshops,Departments,Café Host"),
                 qPrintable(rows.front()));
        QVERIFY2(rows[1].contains("uma.wright@northwind.example") &&
                     rows[1].contains(",AI in daily work,People & Culture"),
                 qPrintable(rows[1]));
    }

    void tabsComeWithTheSecondActivityAndAllIsUndone()
    {
        const WindowDriver driver(numberedPeople(12));
        driver.create(3);
        const Class before = driver.window->document().whole();
        QCOMPARE(tabsOf(driver), QStringList());
        driver.addActivity("Pairs", "9:30");
        driver.create(6);
        driver.click("duplicateActivity");
        QCOMPARE(tabsOf(driver), (QStringList{"09:30 Pairs", "09:30 Pairs (2)", "Activity A"}));
        QCOMPARE(driver.state().options.teamCount, 6);
        driver.find<QTabBar>("activityTabs")->moveTab(1, 0);
        driver.openActivity(2);
        QCOMPARE(driver.cards().size(), 3);
        driver.click("deleteActivity");
        QCOMPARE(tabsOf(driver), (QStringList{"09:30 Pairs (2)", "09:30 Pairs"}));
        while (driver.window->document().whole() != before && driver.find<QAction>("undo")->isEnabled())
            driver.trigger("undo");
        QCOMPARE(driver.window->document().whole(), before);
        QCOMPARE(tabsOf(driver), QStringList());
    }

    void aKeptLeagueSurvivesARestartAbsencesAndANewPupil()
    {
        WindowDriver driver(numberedPeople(24));
        driver.create(4);
        driver.click("playGames");
        driver.click("backToTeams");
        driver.trigger("keepTeams");
        const Split kept = driver.state().plan.rounds.front();
        const int own = driver.cardOf("P5");
        driver.addActivity("Gymnastics");
        driver.create(6);
        driver.addActivity("Badminton");
        mark(driver, "P5", Attendance::Absent);
        driver.create(12);
        driver.typedAnswer = "9B";
        driver.trigger("saveClass");
        driver.restart();
        QCOMPARE(tabsOf(driver), (QStringList{"Activity A", "Gymnastics", "Badminton"}));
        driver.openActivity(0);
        mark(driver, "P5", Attendance::Here);
        QCOMPARE(driver.cardOf("P5"), own);
        driver.click("createButton");
        QCOMPARE(driver.state().plan.rounds.front().teams, kept.teams);

        driver.pasteInto("listEditor", "\nNew Pupil");
        QTRY_VERIFY(driver.state().plan.rounds.front().placeOf(driver.idOf("New Pupil")) >= 0);
        Split now = driver.state().plan.rounds.front();
        std::erase(now.teams[driver.cardOf("New Pupil")], driver.idOf("New Pupil"));
        QCOMPARE(now.teams, kept.teams);
        QCOMPARE(now.games, kept.games);
        QVERIFY(!driver.state().plan.rounds.front().games.empty());
    }

    void theWallPaperAndTextFollowTheAgenda()
    {
        WindowDriver driver(numberedPeople(12));
        driver.addActivity("Trios", "10:00");
        driver.setNumber("teamCount", 4);
        driver.window->document().edit("Rooms", [](Class& whole, ActivityId open) {
            setRooms(whole, open, {"Attic", "Cellar"});
        });
        driver.window->document().edit("Time", [](Class& whole, ActivityId) {
            whole.activities[0].info.time = {11, 0};
        });
        driver.trigger("planDay");
        QVERIFY2(driver.copied().contains("10:00 Trios\n\nTeam 1 (Red, Attic)"), qPrintable(driver.copied()));
        const QString paper = pdfPages(driver.exported("savePdf", "day.pdf")).join(u' ');
        QVERIFY(paper.contains("10:00 Trios") && paper.contains("Attic") && !paper.contains("Round"));
        QVERIFY(driver.exported("exportPeople", "back.csv").contains("Here,Trios,Activity A"));
        QTest::keyClicks(driver.find("findPerson"), "P12");
        QVERIFY2(driver.messages().contains(" (Trios), Team "), qPrintable(driver.messages()));
        driver.trigger("present");
        QVERIFY(driver.find("presenter")->accessibleName().contains("10:00 Trios"));
    }

    void closingATableListsItsGuests()
    {
        const WindowDriver driver(numberedPeople(12));
        driver.create(4);
        const QString guest = driver.cards()[1]->content().rows.front().name;
        const TeamMenu menu(&driver.window->document(), &driver.window->draws(), driver.around, 1, driver.window.get());
        QVERIFY(triggerIn(menu, "Re&move this team"));
        QVERIFY(driver.press("Place the rest"));
        QCOMPARE(driver.onCards(&CardContent::title), (QStringList{"Team 1", "Team 3", "Team 4"}));
        QVERIFY2(driver.messages().contains(guest), qPrintable(driver.messages()));
    }

    void aFinishedRoundAsksBeforeItChanges()
    {
        WindowDriver driver(numberedPeople(12));
        driver.setNumber("rounds", 2);
        driver.create(3);
        setPlayed(driver.window->document(), 0, true);
        const Plan plan = driver.state().plan;
        const Qt::Key arrow = driver.cardOf("P1") == 0 ? Qt::Key_Right : Qt::Key_Left;
        driver.move("P1", arrow);
        QCOMPARE(driver.state().plan, plan);
        driver.chosenButton = 0;
        driver.move("P1", arrow);
        QVERIFY(driver.state().plan != plan);
    }

    void aSingleDrawSaysWhoHasMetBefore()
    {
        WindowDriver driver(numberedPeople(8));
        driver.create(2);
        QVERIFY(driver.addRule("New team-mates"));
        driver.trigger("copyText");
        driver.minutes += 45;
        driver.click("createButton");
        QVERIFY2(driver.shownText().contains("4 pairs have met before"), qPrintable(driver.shownText()));
    }

    void aNewYearAsksOnlyIfSomethingIsLost()
    {
        WindowDriver driver(numberedPeople(8));
        driver.create(2);
        driver.trigger("newYear");
        QVERIFY(driver.state().plan.rounds.empty());
        driver.trigger("undo");
        driver.window->document().edit(
            "Lock", [](Class& whole, ActivityId open) { lockInTeam(whole, open, {PersonId{1}}, 0); });
        driver.trigger("newYear");
        QCOMPARE(driver.cards().size(), 2);
        driver.chosenButton = 0;
        driver.trigger("newYear");
        QVERIFY(driver.state().plan.rounds.empty());
        QCOMPARE(count(driver.state().roster.people), 8);
    }

    void theOpenTabOutlastsTheFirstSaveAndARename()
    {
        WindowDriver driver(numberedPeople(8));
        driver.addActivity("Relay");
        for (const char* action : {"saveClass", "renameClass"}) {
            driver.typedAnswer = action;
            driver.trigger(action);
            driver.restart();
            QCOMPARE(driver.state().activity.name, "Relay");
        }
    }

    void theRoundOnScreenStaysWithinThePlanBehindTheDay()
    {
        const WindowDriver driver(numberedPeople(8));
        driver.addActivity("Relay", "9:00");
        driver.create(2);
        driver.setNumber("rounds", 3);
        driver.awaitDraw();
        driver.find<QTabBar>("roundTabs")->setCurrentIndex(2);
        QCOMPARE(driver.find<TeamsPanel>("teamsPanel")->round(), 2);
        driver.click("showDay");
        driver.trigger("undo");
        QCOMPARE(count(driver.state().plan.rounds), 1);
        QCOMPARE(driver.find<TeamsPanel>("teamsPanel")->round(), 0);
    }
};

FAIRTEAMS_TEST(ActivitiesTest)
#include "ActivitiesTest.moc"
