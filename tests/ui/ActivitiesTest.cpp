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

private slots:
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
