#include "core/display/GoalOffers.h"
#include "core/games/Fixtures.h"
#include "tests/support/PdfText.h"
#include "tests/support/Suite.h"
#include "tests/support/WindowBench.h"
#include "ui/activities/TableMenu.h"
#include "ui/document/Attendance.h"
#include "ui/document/TeamEdits.h"

#include <QLineEdit>
#include <QTabBar>

using namespace fairteams;
using namespace fairteams::testing;

class ActivitiesTest : public QObject
{
    Q_OBJECT

    static QStringList tabsOf(const WindowBench& bench)
    {
        const auto* tabs = bench.find<QTabBar>("activityTabs");
        QStringList texts;
        for (int tab = 0; tab < tabs->count() && tabs->isVisible(); ++tab)
            texts += tabs->tabText(tab);
        return texts;
    }

    static void mark(const WindowBench& bench, const QString& name, Attendance attendance)
    {
        setAttendance(bench.window->document(), {bench.idOf(name)}, attendance, bench.today);
    }

    static bool addGoalLike(const WindowBench& bench, const QString& start)
    {
        const std::vector<GoalOffer> offers = goalOffers(bench.state());
        const auto found =
            std::ranges::find_if(offers, [&](const GoalOffer& each) { return each.text.startsWith(start); });
        return found != offers.end() && bench.addGoal(found->text);
    }

    static void addBySize(const WindowBench& bench, const QString& name, const QString& time, int size)
    {
        bench.addActivity(name, time);
        bench.choose("splitBy", SplitBy::TeamSize);
        bench.setNumber("teamSize", size);
    }

    /// Everyone who is here has a team in each round of each activity, and every rule holds.
    static void checkDay(const WholeClass& whole)
    {
        for (const Activity* activity : whole.agendaOrder()) {
            const ClassData data = viewOf(whole, activity->info.id);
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
        WindowBench bench;
        Document& document = bench.window->document();
        bench.chosenFile = FAIRTEAMS_TEST_DATA "/samples/offsite-signups.xlsx";
        bench.click("importPeople");
        QTRY_COMPARE(count(bench.state().roster.people), 64);
        const People people = unplaced({}, bench.state().roster);
        addBySize(bench, "Pairs", "9:00", 2);
        bench.openActivity(0);
        bench.click("deleteActivity");
        addBySize(bench, "Trios", "9:30", 3);
        bench.addActivity("Café", "10:30");
        bench.setNumber("teamCount", 8);
        bench.setNumber("rounds", 3);
        setLeader(document, People(people.begin(), people.begin() + 8), true);
        bench.click("hosts");
        QVERIFY(addGoalLike(bench, "Mix Which department") && addGoalLike(bench, "Not with"));
        bench.addActivity("Workshops", "13:30");
        const std::vector<GoalOffer> offers = goalOffers(bench.state());
        const auto firstByChoice = std::ranges::find(offers, QStringLiteral("Teams by choice"), &GoalOffer::group);
        QVERIFY(firstByChoice != offers.end() && firstByChoice->text.startsWith("Choices: 1st"));
        QVERIFY(addGoalLike(bench, "Choices: 1st"));
        bench.addActivity("Departments", "15:30");
        QVERIFY(addGoalLike(bench, "Same Which department"));
        bench.trigger("planDay");
        checkDay(document.whole());
        QCOMPARE(bench.cards().size(), 6);
        QVERIFY(!bench.onCards(&CardContent::title).contains("Sales"));
        document.editClass("Show", [&](WholeClass& whole) {
            whole.column(bench.state().options.goals.back().column)->shownToEveryone = true;
        });
        QVERIFY(bench.onCards(&CardContent::title).contains("Sales"));

        for (const int noShow : {11, 22, 33, 44, 55})
            setAttendance(document, {people[noShow]}, Attendance::Absent, bench.today);
        bench.pasteInto("listEditor", "\nWanda Walker\nWim Walker");
        QTRY_COMPARE(bench.state().roster.presentCount(), 61);
        bench.openActivity(2);
        QVERIFY(bench.press("Change as little as possible"));
        checkDay(document.whole());

        const Plan open = bench.state().plan;
        const TableMenu menu(&document, &bench.window->draws(), 7, nullptr);
        QVERIFY(triggerIn(menu, "&Close this table, and seat its people elsewhere"));
        bench.awaitDraw();
        QCOMPARE(bench.cards().size(), 7);
        QVERIFY2(bench.messages().contains("New slips: Wanda Walker and Wim Walker."), qPrintable(bench.messages()));
        checkDay(document.whole());
        // A guest may manage someone at every table. One of those then makes way, and another evens the sizes.
        for (int round = 0; round < 3; ++round) {
            const auto movesAsWell = [&](PersonId id) {
                return bench.state().plan.rounds[round].placeOf(id) != open.rounds[round].placeOf(id) &&
                       std::ranges::none_of(open.rounds, [&](const Split& each) { return each.placeOf(id) == 7; });
            };
            QVERIFY(std::ranges::count_if(Seating(open.rounds[round]).people, movesAsWell) <= 2);
        }

        const QStringList rows = QString::fromUtf8(bench.exported("exportPeople", "back.csv")).trimmed().split("\r\n");
        QCOMPARE(rows.size(), 1 + 66);
        QVERIFY2(rows.front().contains("Any access needs?") && rows.front().contains("Here,Pairs,Trios,Café") &&
                     rows.front().endsWith("Workshops,Departments"),
                 qPrintable(rows.front()));
        QVERIFY2(rows[1].contains("uma.wright@northwind.example") &&
                     rows[1].contains(",AI in daily work,People & Culture"),
                 qPrintable(rows[1]));
    }

    void tabsComeWithTheSecondActivityAndAllIsUndone()
    {
        const WindowBench bench(numberedPeople(12));
        bench.create(3);
        const WholeClass before = bench.window->document().whole();
        QCOMPARE(tabsOf(bench), QStringList());
        bench.addActivity("Pairs", "9:30");
        bench.create(6);
        bench.click("duplicateActivity");
        QCOMPARE(tabsOf(bench), (QStringList{"Activity 1", "09:30 Pairs", "09:30 Pairs (2)"}));
        QCOMPARE(bench.state().options.teamCount, 6);
        bench.find<QTabBar>("activityTabs")->moveTab(2, 0);
        bench.openActivity(1);
        QCOMPARE(bench.cards().size(), 3);
        bench.click("deleteActivity");
        QCOMPARE(tabsOf(bench), (QStringList{"09:30 Pairs (2)", "09:30 Pairs"}));
        while (bench.window->document().whole() != before && bench.find<QAction>("undo")->isEnabled())
            bench.trigger("undo");
        QCOMPARE(bench.window->document().whole(), before);
        QCOMPARE(tabsOf(bench), QStringList());
    }

    void aKeptLeagueSurvivesARestartAbsencesAndANewPupil()
    {
        WindowBench bench(numberedPeople(24));
        bench.create(4);
        bench.click("leagueButton");
        bench.trigger("keepTeams");
        const Split kept = bench.state().plan.rounds.front();
        const int own = bench.cardOf("P5");
        bench.addActivity("Gymnastics");
        bench.create(6);
        bench.addActivity("Badminton");
        mark(bench, "P5", Attendance::Absent);
        bench.create(12);
        bench.typedAnswer = "9B";
        bench.trigger("saveClass");
        bench.restart();
        QCOMPARE(tabsOf(bench), (QStringList{"Activity 1", "Gymnastics", "Badminton"}));
        bench.openActivity(0);
        mark(bench, "P5", Attendance::Here);
        QCOMPARE(bench.cardOf("P5"), own);
        bench.click("shuffleButton");
        QCOMPARE(bench.state().plan.rounds.front().teams, kept.teams);

        bench.pasteInto("listEditor", "\nNew Pupil");
        QTRY_VERIFY(bench.state().plan.rounds.front().placeOf(bench.idOf("New Pupil")) >= 0);
        Split now = bench.state().plan.rounds.front();
        std::erase(now.teams[bench.cardOf("New Pupil")], bench.idOf("New Pupil"));
        QCOMPARE(now.teams, kept.teams);
        QCOMPARE(now.games, kept.games);
        QVERIFY(hasGames(bench.state().plan));
    }

    void theWallPaperAndTextFollowTheAgenda()
    {
        WindowBench bench(numberedPeople(12));
        bench.addActivity("Trios", "10:00");
        bench.setNumber("teamCount", 4);
        bench.window->document().edit("Rooms", [](ClassData& state) { state.style.rooms = {"Attic"}; });
        bench.trigger("planDay");
        QVERIFY2(bench.copied().contains("10:00 Trios\n\nTeam 1 (Red, Attic)"), qPrintable(bench.copied()));
        const QString paper = pdfPages(bench.exported("savePdf", "day.pdf")).join(u' ');
        QVERIFY(paper.contains("10:00 Trios") && paper.contains("Attic") && !paper.contains("Round"));
        QVERIFY(bench.exported("exportPeople", "back.csv").contains("Here,Trios,Activity 1"));
        QTest::keyClicks(bench.find("findPerson"), "P12");
        QVERIFY2(bench.messages().contains(" (Trios), Team "), qPrintable(bench.messages()));
        bench.trigger("present");
        QVERIFY(bench.find("presenter")->accessibleName().contains("10:00 Trios"));
    }

    void closingATableListsItsGuests()
    {
        const WindowBench bench(numberedPeople(12));
        bench.create(4);
        const QString guest = bench.cards()[1]->content().rows.front().name;
        const TableMenu menu(&bench.window->document(), &bench.window->draws(), 1, nullptr);
        QVERIFY(triggerIn(menu, "&Close this table, and seat its people elsewhere"));
        QCOMPARE(bench.onCards(&CardContent::title), (QStringList{"Team 1", "Team 3", "Team 4"}));
        QVERIFY2(bench.messages().contains(guest), qPrintable(bench.messages()));
    }

    void aFinishedRoundAsksBeforeItChanges()
    {
        WindowBench bench(numberedPeople(12));
        bench.setNumber("rounds", 2);
        bench.create(3);
        setPlayed(bench.window->document(), 0, true);
        const Plan plan = bench.state().plan;
        const Qt::Key arrow = bench.cardOf("P1") == 0 ? Qt::Key_Right : Qt::Key_Left;
        bench.move("P1", arrow);
        QCOMPARE(bench.state().plan, plan);
        bench.chosenButton = 0;
        bench.move("P1", arrow);
        QVERIFY(bench.state().plan != plan);
    }

    void aSingleDrawSaysWhoHasMetBefore()
    {
        const WindowBench bench(numberedPeople(8));
        bench.create(2);
        bench.trigger("useTeams");
        bench.click("createButton");
        QVERIFY2(bench.shownText().contains("4 pairs have met before"), qPrintable(bench.shownText()));
    }

    void aNewYearAsksFirst()
    {
        WindowBench bench(numberedPeople(8));
        bench.create(2);
        bench.trigger("newYear");
        QCOMPARE(bench.cards().size(), 2);
        bench.chosenButton = 0;
        bench.trigger("newYear");
        QVERIFY(bench.state().plan.rounds.empty());
        QCOMPARE(count(bench.state().roster.people), 8);
    }
};

FAIRTEAMS_TEST(ActivitiesTest)
#include "ActivitiesTest.moc"
