#include "core/plan/games/Fixtures.h"
#include "tests/support/PdfText.h"
#include "tests/support/Suite.h"
#include "tests/support/Views.h"
#include "tests/support/WindowDriver.h"
#include "ui/games/StandingModel.h"
#include "ui/output/present/Presenter.h"
#include "ui/output/present/RoundClock.h"
#include "ui/output/print/SheetOutput.h"

#include "core/edit/GameEdits.h"
#include "ui/output/present/Slides.h"
#include "ui/output/present/TeamsPicture.h"
#include <QAbstractItemModelTester>
#include <QLineEdit>
#include <QTabBar>
#include <QTableView>

using namespace fairteams;
using namespace fairteams::testing;

class GamesTest : public QObject
{
    Q_OBJECT

    static void startGames(const WindowDriver& driver, int teams)
    {
        driver.create(teams);
        driver.click("playGames");
    }

    static const Games& gamesOf(const WindowDriver& driver) { return driver.state().plan.rounds.front().games; }

    static QStringList printed(const WindowDriver& driver)
    {
        return pdfPages(sheetPdf(makeHandout(driver.state(), Audience::Pupils), {.kind = SheetKind::Fixtures}));
    }

private slots:
    void twoClicksPutGamesOnTheWall()
    {
        const WindowDriver driver(numberedPeople(16));
        startGames(driver, 4);
        QVERIFY(!driver.find("teamCount")->isVisible());
        driver.trigger("present");
        QVERIFY2(driver.wall().startsWith("Now playing  ·  Round 1\nPitch 1: Team 1 – Team 4\nPitch 2:"),
                 qPrintable(driver.wall()));
        QVERIFY(driver.wall().contains("Up next"));
        driver.type("0-2\r1-1\r\r");
        QVERIFY(driver.wall().startsWith("Now playing  ·  Round 2"));
        QVERIFY(driver.wall().contains("1. Team 4: 3"));
        QTest::keyClick(driver.find("presenter"), Qt::Key_G);
        QVERIFY(driver.wall().contains("P16"));
    }

    void scoresAreTypedOrCountedAndUndone()
    {
        const WindowDriver driver(numberedPeople(15));
        startGames(driver, 5);
        const QAbstractItemModelTester standings(driver.find<QTableView>("standings")->model());
        driver.type("21\r");
        QVERIFY(driver.messages().contains("two whole numbers"));
        driver.type("21-15\r");
        QCOMPARE(count(driver.whole().people), 15);
        for (const char* button : {"secondPlus1", "secondPlus1", "firstMinus1", "firstPlus1"})
            driver.click(button);
        QCOMPARE(gamesOf(driver)[0].score, (GameScore{21, 15}));
        QCOMPARE(gamesOf(driver)[1].score, (GameScore{1, 2}));
        driver.trigger("undo");
        QCOMPARE(driver.find<QLineEdit>("score1")->text(), "0 : 2");
        driver.setNumber("winPoints", 2);
        QCOMPARE(standings.model()->index(0, StandingModel::Points).data().toString(), "2");

        const QString last = standings.model()->index(4, StandingModel::Name).data().toString();
        driver.find<QTableView>("standings")->model()->setData(standings.model()->index(4, StandingModel::Extra), 3);
        QTRY_COMPARE(standings.model()->index(0, StandingModel::Name).data().toString(), last);
        QVERIFY(driver.copied().contains("Extra points 3, Points 3") && driver.questions.isEmpty());
    }

    void theWallTakesScores()
    {
        const WindowDriver driver(numberedPeople(16));
        startGames(driver, 4);
        driver.trigger("present");
        QWidget* wall = driver.find("presenter");
        QTest::keyClick(wall, Qt::Key_2);
        QTest::keyClicks(wall->focusWidget(), "1-15\r");
        const Slides slides(makeHandout(driver.shown()), 0, SlideView::Fixtures, wall->size());
        QTest::mouseClick(wall, Qt::LeftButton, {}, slides.scoreButtons().back().box.center().toPoint());
        QCOMPARE(gamesOf(driver)[0].score, (GameScore{21, 15}));
        QCOMPARE(gamesOf(driver)[1].score, (GameScore{0, 1}));
        QTest::keyClick(wall, Qt::Key_Right);
        QCOMPARE(driver.label("gamesTitle"), "Round 2 of 3");
    }

    void aDrawnFinalAsksWhoWonAndACorrectionAsksBeforeItIsLost()
    {
        WindowDriver driver(numberedPeople(16));
        startGames(driver, 4);
        driver.type("3-0\r2-0\r");
        QVERIFY(driver.chooseFromTable("Finals"));
        driver.type("1-1\r0-1\r\r");
        QVERIFY(driver.questions.last().contains("drew 1 : 1. Who won?"));
        QCOMPARE(driver.label("gamesTitle"), "Finals");
        driver.chosenButton = 1;
        driver.click("nextGames");
        driver.trigger("present");
        QVERIFY2(driver.wall().startsWith("Winner: " + driver.state().teams.name(gamesOf(driver)[2].second)),
                 qPrintable(driver.wall()));

        driver.click("previousGames");
        driver.click("previousGames");
        const Games played = gamesOf(driver);
        driver.find<QLineEdit>("score0")->selectAll();
        QTest::keyClicks(driver.find("score0"), "0-3\r");
        QVERIFY(driver.questions.last().contains("2 scores of later games"));
        QCOMPARE(gamesOf(driver), played);
        QCOMPARE(driver.find<QLineEdit>("score0")->text(), "3 : 0");
    }

    void aScoreBoxShowsOnlyWhatCounts()
    {
        const WindowDriver driver(numberedPeople(16));
        startGames(driver, 4);
        auto* score = driver.find<QLineEdit>("score0");
        score->setFocus();
        driver.type("3-1\r");
        QTest::keySequence(driver.find("score1"), QKeySequence::Undo);
        QCOMPARE(score->text(), "");

        score->setFocus();
        driver.type("1-o\r");
        QCOMPARE(score->text(), "1-o");
        driver.find("score1")->setFocus();
        QCOMPARE(score->text(), "");
    }

    void aHalfTypedScoreStaysOutOfAnotherActivityOrClass()
    {
        for (const bool isOtherClass : {false, true}) {
            const WindowDriver driver(numberedPeople(16));
            startGames(driver, 4);
            driver.find("score0")->setFocus();
            driver.type("21-15");
            if (isOtherClass)
                driver.window->document().reset({});
            else
                driver.trigger("addActivity");
            QVERIFY(driver.state().plan.rounds.empty());
            QCOMPARE(scoreCount(planOf(driver.whole().activities.front())), 0);
        }
    }

    void aShortcutFirstEntersAWholeScore()
    {
        const WindowDriver driver(numberedPeople(16));
        startGames(driver, 4);
        driver.find("score0")->setFocus();
        driver.type("7-6");
        QTest::keyClick(driver.find("score0"), Qt::Key_T, Qt::ControlModifier);
        QCOMPARE(count(driver.whole().activities), 2);
        QCOMPARE(scoreCount(planOf(driver.whole().activities.front())), 1);
    }

    void aResultSaysHowManyGamesHaveNoScore()
    {
        const WindowDriver driver(numberedPeople(16));
        startGames(driver, 4);
        driver.find("score0")->setFocus();
        driver.type("3-1\r");
        driver.window->document().edit("End", goToResult);
        QCOMPARE(handoutGames(driver.shown()).nowText(), "Result, with no score for 5 games");
    }

    void aCircuitMovesTheWallOnByItself()
    {
        using namespace std::chrono_literals;
        const WindowDriver driver(numberedPeople(12));
        startGames(driver, 3);
        driver.click("gameSettings");
        driver.chooseGames(GameFormat::Circuit);
        driver.type("Rope, Bench, Mat");
        driver.trigger("present");
        QCOMPARE(driver.wall(), "Rope: Team 1\nBench: Team 2\nMat: Team 3");
        QTest::keyClick(driver.find("presenter"), Qt::Key_T);
        auto* clock = driver.window->findChild<RoundClock*>();
        clock->pass(46s);
        QVERIFY(clock->countdown().isResting() && driver.wall().startsWith("Rope: Team 3"));
        clock->pass(15s);
        QVERIFY(!clock->countdown().isResting() && driver.wall().startsWith("Rope: Team 3"));
        clock->pass(60s);
        QVERIFY(!clock->isRinging() && driver.wall().startsWith("Rope: Team 2"));
        clock->pass(45s);
        QVERIFY(clock->isRinging());
        QCOMPARE(driver.label("gamesTitle"), "The circuit is over");
        QVERIFY(printed(driver).size() == 1 && printed(driver).front().contains("Bench"));
    }

    void presentingWithoutTeamsRevealsThem()
    {
        WindowDriver driver(numberedPeople(12));
        driver.trigger("present");
        QVERIFY(driver.state().activity.handedOut && driver.wall().contains("Team 2") && !driver.wall().contains("P1"));
        QTest::keyClick(driver.find("presenter"), Qt::Key_Space);
        QVERIFY(driver.wall().contains("P12"));
        QTest::keyClick(driver.find("presenter"), Qt::Key_Escape);
        driver.chosenButton = 1;
        driver.restart();
        QVERIFY(driver.window->document().ratingsHidden());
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
        driver.click("firstPlus0");
        QCOMPARE(driver.find<QSpinBox>("minutesLeft")->value(), 29);
        driver.setNumber("minutesLeft", 8);
        QCOMPARE(driver.label("gameLength"), "The games that are left need at least 9 min.");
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
        driver.type("2-1\r1-0\r\r");
        const Games games = gamesOf(driver);
        driver.click("backToTeams");
        driver.pasteInto("listEditor", "\nLate");
        QVERIFY(driver.press("Place the rest"));
        driver.move("P1", driver.cardOf("P1") == 0 ? Qt::Key_Right : Qt::Key_Left);
        QCOMPARE(gamesOf(driver), games);
        driver.typedAnswer = "9B";
        driver.trigger("saveClass");
        driver.restart();
        QCOMPARE(gamesOf(driver), games);
        driver.click("playGames");
        QCOMPARE(driver.label("gamesTitle"), "Round 2 of 3");
    }

    void redrawingAsksBeforeScoresAreLost()
    {
        WindowDriver driver(numberedPeople(16));
        startGames(driver, 4);
        driver.type("2-1\r");
        driver.click("nextGames");
        const Plan plan = driver.state().plan;
        driver.click("createButton");
        QCOMPARE(driver.state().plan, plan);
        driver.chosenButton = 0;
        driver.click("createButton");
        QCOMPARE(scoreCount(driver.state().plan), 0);
        QCOMPARE(count(gamesOf(driver)), 6);
        QCOMPARE(driver.label("gamesTitle"), "Round 1 of 3");
    }

    void matchesKeepTheTableOfPeopleOffTheWall()
    {
        const WindowDriver driver(numberedPeople(8));
        driver.setNumber("rounds", 7);
        startGames(driver, 4);
        QVERIFY(driver.state().options.hasMatches());
        driver.click("firstPlus0");
        QCOMPARE(driver.find<QTableView>("standings")->model()->rowCount(), 8);
        driver.trigger("present");
        QVERIFY(driver.wall().contains(" & P"));
        QVERIFY(!driver.wall().contains("1. P") && !driver.copied().contains("Points"));
        QVERIFY(!printed(driver).join(u' ').contains("Pts"));
        driver.click("showPeopleTable");
        QVERIFY(driver.wall().contains("1. P") && driver.copied().contains("Points 3"));
        QVERIFY(printed(driver).join(u' ').contains("Pts"));
    }

    void onePageServesTheField()
    {
        const WindowDriver driver(numberedPeople(30));
        startGames(driver, 6);
        const QStringList pages = printed(driver);
        QCOMPARE(pages.size(), 1);
        QVERIFY(pages.front().contains("P30") && pages.front().contains("Round 5") && pages.front().contains("Pts"));
        const Handout handout = makeHandout(driver.shown());
        driver.trigger("copyPicture");
        QCOMPARE(QApplication::clipboard()->image(), teamsPicture(handout, 0, true));
        QVERIFY(teamsPicture(handout, 0, true) != teamsPicture(handout, 0));
    }

    void paperHasEveryGameAndTheTable()
    {
        const WindowDriver driver(numberedPeople(40));
        startGames(driver, 10);
        driver.chooseGames(GameFormat::League);
        QTest::keyClicks(driver.find("score0"), "77:66\r");
        const QStringList pages = printed(driver);
        QVERIFY(pages.size() > 1 && pages.front().contains("77") && pages.last().contains("+11"));
        QCOMPARE(pages.join(u' ').count("Team 7"), 1 + 9 + 1);
        QVERIFY(pages.last().contains("Ties go by difference"));
    }
};

FAIRTEAMS_TEST(GamesTest)
#include "GamesTest.moc"
