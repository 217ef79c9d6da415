#include "tests/support/Desktop.h"
#include "tests/support/Suite.h"
#include "tests/support/WindowDriver.h"
#include "ui/people/table/RosterView.h"
#include "ui/window/Theme.h"

using namespace fairteams;
using testing::click;
using testing::clickAt;
using testing::patience;
using testing::WindowDriver;
using testing::xdotool;

/// A whole PE lesson with ratings hidden, by the X server's own pointer and keys.
class LessonTest : public QObject
{
    Q_OBJECT

    std::optional<testing::Desktop> m_desktop;

    static void stepUp(const QWidget* box) { clickAt(box, {box->width() - 10, box->height() / 2}); }

    static void tick(const WindowDriver& driver, int row)
    {
        const auto* view = driver.window->findChild<RosterView*>();
        clickAt(view->viewport(), view->visualRect(view->model()->index(row, HereColumn)).center());
    }

    /// An open menu runs an event loop of its own, so one call must open it and choose.
    static void chooseFromMenu(const QWidget* button, int entry)
    {
        const QPoint point = button->mapToGlobal(button->rect().center());
        xdotool(QString("mousemove %1 %2 sleep 0.1 click 1 sleep 1 key %3 Return sleep 0.2")
                    .arg(point.x())
                    .arg(point.y())
                    .arg(QString("Down ").repeated(entry + 1)));
    }

    /// Enter leads from game to game, and then presses Next round.
    static void score(const WindowDriver& driver, const QStringList& scores, const QString& nextTitle)
    {
        for (const QString& each : scores) {
            xdotool("type " + each);
            xdotool("key Return");
        }
        xdotool("key Return");
        QTRY_COMPARE_WITH_TIMEOUT(driver.label("gamesTitle"), nextTitle, patience);
    }

private slots:
    void initTestCase()
    {
        m_desktop.emplace();
        applyTheme(Theme::Light);
    }

    void cleanupTestCase() { m_desktop.reset(); }

    void fromTheRegisterToTheWinner()
    {
        QString table = "Name\tDance\tFootball\n";
        for (int pupil = 28; pupil > 0; --pupil)
            table += QString("Pupil %1\t%2\t%3\n").arg(pupil).arg(pupil % 4 + 1).arg(pupil * 7 % 10 + 1);
        WindowDriver driver(table);
        driver.typedAnswer = "8B";
        driver.trigger("saveClass");
        driver.trigger("hideRatings");
        driver.restart();

        tick(driver, 1);
        tick(driver, 6);
        QTRY_COMPARE_WITH_TIMEOUT(driver.label("attendanceCount"), "26 of 28 here", patience);
        QVERIFY(driver.state().roster.find(driver.idOf("Pupil 7"))->isOut());
        chooseFromMenu(driver.find("mode"), 3);
        for (int teams = 2; teams < 6; ++teams)
            stepUp(driver.find("teamCount"));
        click(driver.find("createButton"));
        QTRY_COMPARE_WITH_TIMEOUT(driver.sizes(), (QList{5, 5, 4, 4, 4, 4}), patience);
        QCOMPARE(driver.state().roster.ratingName, "Football");

        click(driver.find("playGames"));
        click(driver.find("gameSettings"));
        stepUp(driver.find("groups"));
        clickAt(driver.find("pitches"), {10, 10});
        click(driver.find("gameSettings"));
        QTRY_COMPARE_WITH_TIMEOUT(driver.find<QPushButton>("gameSettings")->text(), "League, 2 groups, 2 pitches",
                                  patience);
        score(driver, {"21-15", "3-0"}, "Round 2 of 3");

        tick(driver, 6);
        QTRY_VERIFY_WITH_TIMEOUT(driver.messages().contains("Pupil 7 joins Team"), patience);
        driver.restart();
        QVERIFY(driver.window->document().ratingsHidden() && driver.cardOf("Pupil 7") >= 2);
        click(driver.find("playGames"));
        score(driver, {"1-2", "0-0"}, "Round 3 of 3");
        score(driver, {"4-2", "1-5"}, "Games for places");
        score(driver, {"2-0"}, "Finals");
        xdotool("key F5");
        QTRY_VERIFY_WITH_TIMEOUT(
            driver.window->findChild<QWidget*>("presenter") && driver.find("presenter")->isActiveWindow(), patience);
        xdotool("key 1 minus 3 Return 2 minus 1 Return Right");
        QTRY_VERIFY_WITH_TIMEOUT(driver.wall().startsWith("Winner: "), patience);
        const Games& games = driver.state().plan.rounds.front().games;
        QVERIFY(driver.wall().startsWith("Winner: " + driver.state().teams.name(games[7].second)));
        QVERIFY(games.size() == 9 && driver.wall().contains("\n6. Team") && driver.questions.isEmpty());
    }
};

FAIRTEAMS_TEST(LessonTest)

#include "LessonTest.moc"
