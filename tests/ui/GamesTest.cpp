#include "core/plan/games/Fixtures.h"
#include "tests/support/PdfText.h"
#include "tests/support/Suite.h"
#include "tests/support/Views.h"
#include "tests/support/WindowDriver.h"
#include "ui/games/GameModels.h"
#include "ui/output/present/Presenter.h"
#include "ui/output/present/RoundClock.h"
#include "ui/output/print/SheetOutput.h"

#include <QAbstractItemModelTester>
#include <QLineEdit>
#include <QTabBar>
#include <QTableView>

using namespace fairteams;
using namespace fairteams::testing;

class GamesTest : public QObject
{
    Q_OBJECT

    static void showView(const WindowDriver& driver, int tab)
    {
        auto* views = driver.find<QTabBar>("planViews");
        QVERIFY(views->isVisible());
        QTest::mouseClick(views, Qt::LeftButton, {}, views->tabRect(tab).center());
    }

    static void startGames(const WindowDriver& driver, int teams, const char* button = "leagueButton")
    {
        driver.create(teams);
        driver.click("playGames");
        driver.click(button);
    }

    static const Games& gamesOf(const WindowDriver& driver) { return driver.state().plan.rounds.front().games; }
    static QString wallOf(const WindowDriver& driver) { return driver.find("presenter")->accessibleDescription(); }

    static QStringList printed(const WindowDriver& driver)
    {
        return pdfPages(sheetPdf(makeHandout(driver.state(), Audience::Pupils), {.kind = SheetKind::Fixtures}));
    }

private slots:
    void threeClicksPutFixturesOnTheWall()
    {
        const WindowDriver driver(numberedPeople(16));
        startGames(driver, 4);
        driver.trigger("present");
        QVERIFY2(wallOf(driver).startsWith("Now playing  ·  Slot 1\nPitch 1: Team 1 – Team 4\nPitch 2:"),
                 qPrintable(wallOf(driver)));
        QVERIFY(wallOf(driver).contains("Up next"));
        QTest::keyClicks(driver.find("fixtures"), "0211");
        QVERIFY(wallOf(driver).startsWith("Now playing  ·  Slot 2"));
        QVERIFY(wallOf(driver).contains("1. Team 4: 3"));
        QTest::keyClick(driver.find("presenter"), Qt::Key_G);
        QVERIFY(wallOf(driver).contains("P16"));
    }

    void scoresTakeTwoClicksOrKeysAndUndo()
    {
        const WindowDriver driver(numberedPeople(15));
        const QAbstractItemModelTester fixtures(driver.find<QTableView>("fixtures")->model());
        const QAbstractItemModelTester standings(driver.find<QTableView>("standings")->model());
        startGames(driver, 5);
        driver.click("score2_21");
        driver.click("score1_15");
        QTest::keyClicks(driver.find("fixtures"), "30");
        QTest::keyClicks(driver.find("typedScore"), "44\r");
        QVERIFY(driver.label("scoreHint").contains("two whole numbers"));
        QTest::keyClicks(driver.find("typedScore"), ":38\r");
        QCOMPARE(gamesOf(driver)[0].score, (GameScore{15, 21}));
        QCOMPARE(gamesOf(driver)[1].score, (GameScore{3, 0}));
        QCOMPARE(gamesOf(driver)[2].score, (GameScore{44, 38}));
        driver.trigger("undo");
        QCOMPARE(scoreCount(driver.state().plan), 2);
        QCOMPARE(driver.find<QTableView>("fixtures")->currentIndex().row(), 2);
        driver.setNumber("winPoints", 2);
        QCOMPARE(standings.model()->index(0, StandingModel::Headings - 1).data().toString(), "2");
    }

    void theMinutesLeftGiveTheLengthOfAGame()
    {
        const WindowDriver driver(numberedPeople(16));
        startGames(driver, 4);
        driver.setNumber("minutesLeft", 35);
        QCOMPARE(driver.label("gameLength"), "Each game lasts 11 min.");
        driver.setNumber("pitches", 1);
        QCOMPARE(driver.label("gameLength"), "Each game lasts 5 min.");
        driver.trigger("present");
        QCOMPARE(driver.find<QLineEdit>("countdownLength")->text(), "5:00");
        driver.setNumber("minutesLeft", 10);
        QCOMPARE(driver.label("gameLength"), "The games that are left need at least 11 min.");
    }

    void aTimerThatEndsUnseenSaysSoInTheWindow()
    {
        const WindowDriver driver(numberedPeople(8));
        driver.create(2);
        driver.trigger("present");
        QTest::keyClick(driver.find("presenter"), Qt::Key_T);
        QTest::keyClick(driver.find("presenter"), Qt::Key_Escape);
        QVERIFY2(driver.messages().contains("The timer keeps running."), qPrintable(driver.messages()));
        driver.window->findChild<RoundClock*>()->pass(std::chrono::hours(1));
        QCOMPARE(driver.messages(), "Time is up.");
    }

    void fixturesOutlastLatecomersMovesAndARestart()
    {
        WindowDriver driver(numberedPeople(16));
        startGames(driver, 4);
        QTest::keyClicks(driver.find("fixtures"), "2110");
        const Games games = gamesOf(driver);
        showView(driver, 0);
        driver.pasteInto("listEditor", "\nLate");
        driver.awaitDraw();
        driver.press("Add where");
        QVERIFY(driver.cardOf("Late") >= 0);
        driver.move("P1", driver.cardOf("P1") == 0 ? Qt::Key_Right : Qt::Key_Left);
        QCOMPARE(gamesOf(driver), games);
        driver.typedAnswer = "9B";
        driver.trigger("saveClass");
        driver.restart();
        QCOMPARE(gamesOf(driver), games);
    }

    void redrawingAsksBeforeScoresAreLost()
    {
        WindowDriver driver(numberedPeople(16));
        startGames(driver, 4);
        QTest::keyClicks(driver.find("fixtures"), "21");
        const Plan plan = driver.state().plan;
        driver.click("createButton");
        QCOMPARE(driver.state().plan, plan);
        driver.chosenButton = 0;
        driver.click("createButton");
        QCOMPARE(scoreCount(driver.state().plan), 0);
        QCOMPARE(count(gamesOf(driver)), 6);
    }

    void matchesKeepTheTableOfPeopleOffTheWall()
    {
        const WindowDriver driver(numberedPeople(8));
        driver.setNumber("rounds", 7);
        startGames(driver, 4, "matchesButton");
        QTest::keyClicks(driver.find("fixtures"), "91");
        QCOMPARE(driver.find<QTableView>("standings")->model()->rowCount(), 8);
        driver.trigger("present");
        QVERIFY(wallOf(driver).contains(" & P"));
        QVERIFY(!wallOf(driver).contains("1. P") && !driver.copied().contains("Points"));
        QVERIFY(!printed(driver).join(u' ').contains("Pts"));
        driver.click("showPeopleTable");
        QVERIFY(wallOf(driver).contains("1. P") && driver.copied().contains("Points 3"));
        QVERIFY(printed(driver).join(u' ').contains("Pts"));
    }

    void paperHasEveryGameAndTheTable()
    {
        const WindowDriver driver(numberedPeople(40));
        startGames(driver, 10);
        QTest::keyClicks(driver.find("typedScore"), "77:66\r");
        const QStringList pages = printed(driver);
        QVERIFY(pages.size() > 1 && pages.front().contains("77") && pages.last().contains("+11"));
        QCOMPARE(pages.join(u' ').count("Team 7"), 9 + 1);
        QVERIFY(pages.last().contains("Ties go by difference"));
    }
};

FAIRTEAMS_TEST(GamesTest)
#include "GamesTest.moc"
