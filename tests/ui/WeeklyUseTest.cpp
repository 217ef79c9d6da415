#include "tests/support/PdfText.h"
#include "tests/support/Suite.h"
#include "tests/support/WindowDriver.h"
#include "ui/document/Actions.h"
#include "ui/output/present/Presenter.h"

#include <QAbstractItemModelTester>
#include <QListWidget>
#include <QTabBar>
#include <QTableView>

using namespace fairteams;
using testing::numberedPeople;
using testing::WindowDriver;

/// Saved classes, attendance, history and rounds, in the whole window.
class WeeklyUseTest : public QObject
{
    Q_OBJECT

    static void saveAs(WindowDriver& driver, const QString& name)
    {
        driver.typedAnswer = name;
        driver.trigger("saveClass");
    }

    static void mark(const WindowDriver& driver, const QStringList& names, bool absent)
    {
        for (const QString& name : names)
            setAbsent(driver.window->document(), {driver.idOf(name)}, absent, driver.today);
    }

private slots:
    void findsEverythingAsItWas()
    {
        WindowDriver driver(numberedPeople(28));
        saveAs(driver, "7B");
        driver.restart();
        QCOMPARE(driver.window->windowTitle(), "7B – Fair Teams");

        auto* table = driver.find<QTableView>("rosterTable");
        for (const int row : {0, 4, 9}) {
            table->setCurrentIndex(table->model()->index(row, 0));
            QTest::keyClick(table, Qt::Key_Space);
        }
        QCOMPARE(driver.label("attendanceCount"), "25 of 28 here");
        driver.create(2);
        QCOMPARE(driver.sizes(), (QList{13, 12}));
        const People first = driver.state().plan.rounds[0].teams[0];
        QTest::keyClick(table, Qt::Key_Space);
        QCOMPARE(driver.cardOf("P10"), 1);
        QCOMPARE(driver.state().plan.rounds[0].teams[0], first);

        const ActivityView before = driver.state();
        driver.restart();
        QCOMPARE(driver.state(), before);
        QCOMPARE(driver.sizes(), (QList{13, 13}));

        driver.today = driver.today.addDays(7);
        driver.restart();
        QVERIFY2(driver.messages().contains("P1 and P5"), qPrintable(driver.messages()));
    }

    void goesFromASavedClassToTheProjectorInFourClicks()
    {
        WindowDriver driver(numberedPeople(6));
        saveAs(driver, "7A");
        driver.trigger("newClass");
        driver.pasteInto("listEditor", numberedPeople(8));
        saveAs(driver, "7B");
        driver.restart();
        QMenu* classes = driver.find<QMenu>("classMenu");
        emit classes->aboutToShow();
        QVERIFY(testing::triggerIn(*classes, "7A"));
        for (const char* button : {"Create teams", "Present"})
            QVERIFY(driver.press(button));
        QCOMPARE(driver.sizes(), (QList{3, 3}));
        QVERIFY(driver.window->findChild<Presenter*>()->isVisible());
    }

    void offersToEvenOutAfterLeavers()
    {
        const WindowDriver driver(numberedPeople(8));
        driver.create(2);
        const std::vector<CardRow> rows = driver.cards()[0]->content().rows;
        mark(driver, {rows[0].name}, true);
        QCOMPARE(driver.messages(), "");
        mark(driver, {rows[1].name}, true);
        QCOMPARE(driver.sizes(), (QList{2, 4}));
        QVERIFY(driver.press("Update teams"));
        QCOMPARE(driver.sizes(), (QList{3, 3}));
        QVERIFY(driver.messages().endsWith("joins Team 1 (Red)."));
    }

    void recordsOnlyTeamsThatAreHandedOut()
    {
        WindowDriver driver(numberedPeople(9));
        driver.window->document().edit("", [](Class& whole, ActivityId) { whole.history.on = true; });
        driver.create(3);
        driver.click("createButton");
        QVERIFY(driver.state().history.draws.empty());
        driver.trigger("present");
        driver.minutes += 45;
        QCOMPARE(count(driver.state().history.draws), 1);

        const std::vector<CardRow> mates = driver.cards()[0]->content().rows;
        driver.create(3);
        QCOMPARE(
            (QSet{driver.cardOf(mates[0].name), driver.cardOf(mates[1].name), driver.cardOf(mates[2].name)}).size(), 3);
    }

    void recordsALessonOnceThoughSomeoneComesLate()
    {
        WindowDriver driver(numberedPeople(12));
        driver.window->document().edit("", [](Class& whole, ActivityId) { whole.history.on = true; });
        mark(driver, {"P1", "P2"}, true);
        driver.create(3);
        driver.trigger("copyText");
        mark(driver, {"P1"}, false);
        QVERIFY(driver.messages().startsWith("P1 joins Team"));
        driver.trigger("copyText");
        QCOMPARE(count(driver.state().history.draws), 1);
        QVERIFY(isRemembered(driver.state()));
        driver.minutes += 45;
        driver.create(3);
        driver.trigger("copyText");
        QCOMPARE(count(driver.state().history.draws), 2);
    }

    void pointsOutAMissingHostAndAnEarlyReturn()
    {
        const WindowDriver driver("*A\n*B\n*C\n" + numberedPeople(6));
        driver.setNumber("rounds", 3);
        driver.click("hosts");
        driver.click("stations");
        driver.create(3);
        QCOMPARE(driver.messages(), "");
        driver.move("P1", Qt::Key_Right);
        QCOMPARE(driver.messages(), "Back at a station before they have been to all: P1.");
        const int table = driver.cardOf("B");
        driver.chooseNaming(Naming::Tables);
        mark(driver, {"B"}, true);
        QVERIFY(driver.messages().contains(QString("Without a host: Table %1.").arg(table + 1)));
    }

    void showsRoundsAndTheirRepeats()
    {
        const WindowDriver driver(numberedPeople(9));
        driver.create(3);
        driver.setNumber("rounds", 4);
        driver.create(3);
        QTRY_VERIFY(driver.find("roundTabs")->height() > 20);
        QCOMPARE(driver.find<QTabBar>("roundTabs")->count(), 4);
        QCOMPARE(driver.label("repeats"), "Nobody meets twice.");
        driver.find<QTabBar>("roundTabs")->setCurrentIndex(2);
        driver.move("P1", Qt::Key_Right);
        QVERIFY(driver.label("repeats").startsWith("3 pairs meet twice."));

        driver.find<QTabBar>("planViews")->setCurrentIndex(1);
        QAbstractItemModel* routes = driver.find<QTableView>("routeTable")->model();
        const QAbstractItemModelTester tester(routes);
        QCOMPARE(routes->index(0, 3).data().toString(), QString("Team %1").arg(driver.cardOf("P1") + 1));
        driver.find<QTabBar>("planViews")->setCurrentIndex(2);
        QCOMPARE(driver.find<QListWidget>("repeatedPairs")->count(), 3);
    }

    void replansWhatIsNotPlayed()
    {
        WindowDriver driver(numberedPeople(16));
        driver.setNumber("rounds", 3);
        driver.create(4);
        driver.click("played");
        const Split played = driver.state().plan.rounds[0];
        mark(driver, {"P1"}, true);
        driver.pasteInto("listEditor", "\nZed");
        QVERIFY(driver.press("Update teams"));
        QVERIFY2(driver.messages().contains("Zed") && !driver.messages().contains("Attendance has changed"),
                 qPrintable(driver.messages()));
        QVERIFY(driver.state().plan.rounds[2].placeOf(driver.idOf("Zed")) >= 0);

        QVERIFY(driver.press("Shuffle again"));
        QCOMPARE(driver.state().plan.rounds[0], played);
        QCOMPARE(driver.find<QTabBar>("roundTabs")->currentIndex(), 1);
        QCOMPARE(driver.cardOf("P1"), -1);
        QCOMPARE(driver.label("repeats"), "Nobody meets twice.");

        const QByteArray exported = driver.exported("exportCsv", "day.csv");
        WindowDriver later;
        later.window->openFile(driver.chosenFile);
        QCOMPARE(later.label("attendanceCount"), "16 of 17 here");
        QCOMPARE(later.exported("exportCsv", "again.csv"), exported);
    }

    void writesAZoomFileForEachRound()
    {
        WindowDriver driver(
            "Name\tEmail\tRoom\nA\ta@example.org\tx\nB\tb@example.org\tx\nC\tc@example.org\tx\nD\td@example.org\tx");
        QTRY_COMPARE(count(driver.state().roster.people), 4);
        driver.setNumber("rounds", 2);
        driver.create(2);
        testing::putFile(driver.desk.filePath("rooms-2.csv"), "mine");
        driver.exported("export-zoom", "rooms.csv");
        QCOMPARE(testing::bytesOfFile(driver.desk.filePath("rooms-2.csv")), "mine");
        driver.chosenButton = 0;
        driver.exported("export-zoom", "rooms.csv");
        QCOMPARE(testing::filesBelow(driver.desk.path()), (QStringList{"rooms-1.csv", "rooms-2.csv"}));
    }
};

FAIRTEAMS_TEST(WeeklyUseTest)
#include "WeeklyUseTest.moc"
