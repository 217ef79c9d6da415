#include "core/games/Fixtures.h"
#include "tests/support/PdfText.h"
#include "tests/support/Suite.h"
#include "tests/support/WindowBench.h"
#include "ui/games/GameModels.h"
#include "ui/present/Presenter.h"
#include "ui/present/RoundClock.h"
#include "ui/print/SheetOutput.h"

#include <QAbstractItemModelTester>
#include <QLineEdit>
#include <QTabBar>
#include <QTableView>

using namespace fairteams;
using namespace fairteams::testing;

class GamesTest : public QObject
{
    Q_OBJECT

    static void showView(const WindowBench& bench, int tab)
    {
        auto* views = bench.find<QTabBar>("planViews");
        QVERIFY(views->isVisible());
        QTest::mouseClick(views, Qt::LeftButton, {}, views->tabRect(tab).center());
    }

    static void startGames(const WindowBench& bench, int teams, const char* button = "leagueButton")
    {
        bench.create(teams);
        showView(bench, 3);
        bench.click(button);
    }

    static const Games& gamesOf(const WindowBench& bench) { return bench.state().plan.rounds.front().games; }
    static QString wallOf(const WindowBench& bench) { return bench.find("presenter")->accessibleDescription(); }

    static QStringList printed(const WindowBench& bench)
    {
        return pdfPages(sheetPdf(makeHandout(bench.state(), Audience::Pupils), {.kind = SheetKind::Fixtures}));
    }

private slots:
    void threeClicksPutFixturesOnTheWall()
    {
        const WindowBench bench(numberedPeople(16));
        startGames(bench, 4);
        bench.trigger("present");
        QVERIFY2(wallOf(bench).startsWith("Now playing  ·  Slot 1\nPitch 1: Team 1 – Team 4\nPitch 2:"),
                 qPrintable(wallOf(bench)));
        QVERIFY(wallOf(bench).contains("Up next"));
        QTest::keyClicks(bench.find("fixtures"), "0211");
        QVERIFY(wallOf(bench).startsWith("Now playing  ·  Slot 2"));
        QVERIFY(wallOf(bench).contains("1. Team 4: 3"));
        QTest::keyClick(bench.find("presenter"), Qt::Key_G);
        QVERIFY(wallOf(bench).contains("P16"));
    }

    void scoresTakeTwoClicksOrKeysAndUndo()
    {
        const WindowBench bench(numberedPeople(15));
        const QAbstractItemModelTester fixtures(bench.find<QTableView>("fixtures")->model());
        const QAbstractItemModelTester standings(bench.find<QTableView>("standings")->model());
        startGames(bench, 5);
        bench.click("score2_21");
        bench.click("score1_15");
        QTest::keyClicks(bench.find("fixtures"), "30");
        QTest::keyClicks(bench.find("typedScore"), "44\r");
        QVERIFY(bench.label("scoreHint").contains("two whole numbers"));
        QTest::keyClicks(bench.find("typedScore"), ":38\r");
        QCOMPARE(gamesOf(bench)[0].score, (GameScore{15, 21}));
        QCOMPARE(gamesOf(bench)[1].score, (GameScore{3, 0}));
        QCOMPARE(gamesOf(bench)[2].score, (GameScore{44, 38}));
        bench.trigger("undo");
        QCOMPARE(scoreCount(bench.state().plan), 2);
        QCOMPARE(bench.find<QTableView>("fixtures")->currentIndex().row(), 2);
        bench.setNumber("winPoints", 2);
        QCOMPARE(standings.model()->index(0, StandingModel::Headings - 1).data().toString(), "2");
    }

    void theMinutesLeftGiveTheLengthOfAGame()
    {
        const WindowBench bench(numberedPeople(16));
        startGames(bench, 4);
        bench.setNumber("minutesLeft", 35);
        QCOMPARE(bench.label("gameLength"), "Each game lasts 11 min.");
        bench.setNumber("pitches", 1);
        QCOMPARE(bench.label("gameLength"), "Each game lasts 5 min.");
        bench.trigger("present");
        QCOMPARE(bench.find<QLineEdit>("countdownLength")->text(), "5:00");
        bench.setNumber("minutesLeft", 10);
        QCOMPARE(bench.label("gameLength"), "The games that are left need at least 11 min.");
    }

    void aTimerThatEndsUnseenSaysSoInTheWindow()
    {
        const WindowBench bench(numberedPeople(8));
        bench.create(2);
        bench.trigger("present");
        QTest::keyClick(bench.find("presenter"), Qt::Key_T);
        QTest::keyClick(bench.find("presenter"), Qt::Key_Escape);
        QCOMPARE(bench.messages(), "The timer keeps running.");
        bench.window->findChild<RoundClock*>()->pass(std::chrono::hours(1));
        QCOMPARE(bench.messages(), "Time is up.");
    }

    void fixturesOutlastLatecomersMovesAndARestart()
    {
        WindowBench bench(numberedPeople(16));
        startGames(bench, 4);
        QTest::keyClicks(bench.find("fixtures"), "2110");
        const Games games = gamesOf(bench);
        showView(bench, 0);
        bench.find<QAction>("redraw")->setChecked(true);
        bench.pasteInto("listEditor", "\nLate");
        QTest::qWait(400);
        bench.awaitDraw();
        bench.press("Add where");
        QVERIFY(bench.cardOf("Late") >= 0);
        bench.move("P1", bench.cardOf("P1") == 0 ? Qt::Key_Right : Qt::Key_Left);
        QCOMPARE(gamesOf(bench), games);
        bench.typedAnswer = "9B";
        bench.trigger("saveClass");
        bench.restart();
        QCOMPARE(gamesOf(bench), games);
    }

    void redrawingAsksBeforeScoresAreLost()
    {
        WindowBench bench(numberedPeople(16));
        startGames(bench, 4);
        QTest::keyClicks(bench.find("fixtures"), "21");
        const Plan plan = bench.state().plan;
        bench.click("shuffleButton");
        QCOMPARE(bench.state().plan, plan);
        bench.chosenButton = 0;
        bench.click("shuffleButton");
        QCOMPARE(scoreCount(bench.state().plan), 0);
        QCOMPARE(count(gamesOf(bench)), 6);
    }

    void matchesKeepTheTableOfPeopleOffTheWall()
    {
        const WindowBench bench(numberedPeople(8));
        bench.setNumber("rounds", 7);
        startGames(bench, 4, "matchesButton");
        QTest::keyClicks(bench.find("fixtures"), "91");
        QCOMPARE(bench.find<QTableView>("standings")->model()->rowCount(), 8);
        bench.trigger("present");
        QVERIFY(wallOf(bench).contains(" & P"));
        QVERIFY(!wallOf(bench).contains("1. P") && !bench.copied().contains("Points"));
        QVERIFY(!printed(bench).join(u' ').contains("Pts"));
        bench.click("showPeopleTable");
        QVERIFY(wallOf(bench).contains("1. P") && bench.copied().contains("Points 3"));
        QVERIFY(printed(bench).join(u' ').contains("Pts"));
    }

    void paperHasEveryGameAndTheTable()
    {
        const WindowBench bench(numberedPeople(40));
        startGames(bench, 10);
        QTest::keyClicks(bench.find("typedScore"), "77:66\r");
        const QStringList pages = printed(bench);
        QVERIFY(pages.size() > 1 && pages.front().contains("77") && pages.last().contains("+11"));
        QCOMPARE(pages.join(u' ').count("Team 7"), 9 + 1);
        QVERIFY(pages.last().contains("Ties go by difference"));
    }
};

FAIRTEAMS_TEST(GamesTest)
#include "GamesTest.moc"
