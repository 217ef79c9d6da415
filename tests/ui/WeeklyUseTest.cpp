#include "tests/support/PdfText.h"
#include "tests/support/Suite.h"
#include "tests/support/WindowBench.h"
#include "ui/document/Attendance.h"
#include "ui/present/Presenter.h"

#include <QAbstractItemModelTester>
#include <QListWidget>
#include <QTabBar>
#include <QTableView>

using namespace fairteams;
using testing::numberedPeople;
using testing::WindowBench;

/// Saved classes, attendance, history and rounds, in the whole window.
class WeeklyUseTest : public QObject
{
    Q_OBJECT

    static void saveAs(WindowBench& bench, const QString& name)
    {
        bench.typedAnswer = name;
        bench.trigger("saveClass");
    }

    static void mark(const WindowBench& bench, const QStringList& names, bool absent)
    {
        for (const QString& name : names)
            setAbsent(bench.window->document(), {bench.idOf(name)}, absent, bench.today);
    }

private slots:
    void findsEverythingAsItWas()
    {
        WindowBench bench(numberedPeople(28));
        saveAs(bench, "7B");
        bench.restart();
        QCOMPARE(bench.window->windowTitle(), "7B – Fair Teams");

        auto* table = bench.find<QTableView>("rosterTable");
        for (const int row : {0, 4, 9}) {
            table->setCurrentIndex(table->model()->index(row, 0));
            QTest::keyClick(table, Qt::Key_Space);
        }
        QCOMPARE(bench.label("attendanceCount"), "25 of 28 here");
        bench.create(2);
        QCOMPARE(bench.sizes(), (QList{13, 12}));
        const People first = bench.state().plan.rounds[0].teams[0];
        QTest::keyClick(table, Qt::Key_Space);
        QCOMPARE(bench.cardOf("P10"), 1);
        QCOMPARE(bench.state().plan.rounds[0].teams[0], first);

        const ClassData before = bench.state();
        bench.restart();
        QCOMPARE(bench.state(), before);
        QCOMPARE(bench.sizes(), (QList{13, 13}));

        bench.today = bench.today.addDays(7);
        bench.restart();
        QVERIFY2(bench.messages().contains("P1 and P5"), qPrintable(bench.messages()));
    }

    void goesFromASavedClassToTheProjectorInThreeClicks()
    {
        WindowBench bench(numberedPeople(6));
        saveAs(bench, "7A");
        bench.trigger("newClass");
        bench.pasteInto("listEditor", numberedPeople(8));
        saveAs(bench, "7B");
        bench.restart();
        for (const char* button : {"7A", "Create teams", "Present"})
            QVERIFY(bench.press(button));
        QCOMPARE(bench.sizes(), (QList{3, 3}));
        QVERIFY(bench.window->findChild<Presenter*>()->isVisible());
    }

    void offersToEvenOutAfterLeavers()
    {
        const WindowBench bench(numberedPeople(8));
        bench.create(2);
        const std::vector<MemberRow> rows = bench.cards()[0]->content().rows;
        mark(bench, {rows[0].name}, true);
        QCOMPARE(bench.messages(), "");
        mark(bench, {rows[1].name}, true);
        QCOMPARE(bench.sizes(), (QList{2, 4}));
        QVERIFY(bench.press("Even them out"));
        QCOMPARE(bench.sizes(), (QList{3, 3}));
        QCOMPARE(bench.messages(), "");
    }

    void recordsOnlyTeamsThatAreUsed()
    {
        const WindowBench bench(numberedPeople(9));
        bench.click("historyOn");
        bench.create(3);
        bench.click("shuffleButton");
        QVERIFY(bench.state().history.draws.empty());
        bench.trigger("present");
        QVERIFY(bench.messages().contains("Add these teams to the history"));
        bench.click("useTeamsButton");
        QCOMPARE(count(bench.state().history.draws), 1);

        const std::vector<MemberRow> mates = bench.cards()[0]->content().rows;
        bench.create(3);
        QCOMPARE((QSet{bench.cardOf(mates[0].name), bench.cardOf(mates[1].name), bench.cardOf(mates[2].name)}).size(),
                 3);
    }

    void recordsALessonOnceThoughSomeoneComesLate()
    {
        WindowBench bench(numberedPeople(12));
        bench.click("historyOn");
        mark(bench, {"P1", "P2"}, true);
        bench.create(3);
        bench.click("useTeamsButton");
        mark(bench, {"P1"}, false);
        QVERIFY(bench.messages().startsWith("P1 joins Team"));
        bench.click("useTeamsButton");
        QCOMPARE(count(bench.state().history.draws), 1);
        QVERIFY(isRemembered(bench.state()));
        bench.create(3);
        bench.click("useTeamsButton");
        QCOMPARE(count(bench.state().history.draws), 2);
    }

    void pointsOutAMissingHostAndAnEarlyReturn()
    {
        const WindowBench bench("*A\n*B\n*C\n" + numberedPeople(6));
        bench.setNumber("rounds", 3);
        bench.click("hosts");
        bench.click("stations");
        bench.create(3);
        QCOMPARE(bench.messages(), "");
        bench.move("P1", Qt::Key_Right);
        QCOMPARE(bench.messages(), "Back at a station before they have been to all: P1.");
        const int table = bench.cardOf("B");
        bench.choose("naming", Naming::Tables);
        mark(bench, {"B"}, true);
        QVERIFY(bench.messages().contains(QString("Without a host: Table %1.").arg(table + 1)));
    }

    void showsRoundsAndTheirRepeats()
    {
        const WindowBench bench(numberedPeople(9));
        bench.create(3);
        bench.setNumber("rounds", 4);
        bench.create(3);
        QTRY_VERIFY(bench.find("roundTabs")->height() > 20);
        QCOMPARE(bench.find<QTabBar>("roundTabs")->count(), 4);
        QCOMPARE(bench.label("repeats"), "Nobody meets twice.");
        bench.find<QTabBar>("roundTabs")->setCurrentIndex(2);
        bench.move("P1", Qt::Key_Right);
        QVERIFY(bench.label("repeats").startsWith("3 pairs meet twice."));

        bench.find<QTabBar>("planViews")->setCurrentIndex(1);
        QAbstractItemModel* routes = bench.find<QTableView>("routeTable")->model();
        const QAbstractItemModelTester tester(routes);
        QCOMPARE(routes->index(0, 3).data().toString(), QString("Team %1").arg(bench.cardOf("P1") + 1));
        bench.find<QTabBar>("planViews")->setCurrentIndex(2);
        QCOMPARE(bench.find<QListWidget>("repeatedPairs")->count(), 3);
    }

    void replansWhatIsNotPlayed()
    {
        WindowBench bench(numberedPeople(16));
        bench.setNumber("rounds", 3);
        bench.create(4);
        bench.click("played");
        const Split played = bench.state().plan.rounds[0];
        mark(bench, {"P1"}, true);
        bench.pasteInto("listEditor", "\nZed");
        QVERIFY(bench.press("Change as little as possible"));
        QVERIFY2(bench.messages().contains("Zed") && !bench.messages().contains("Attendance has changed"),
                 qPrintable(bench.messages()));
        QVERIFY(bench.state().plan.rounds[2].placeOf(bench.idOf("Zed")) >= 0);

        bench.chosenFile = bench.desk.filePath("slips.pdf");
        bench.inDialog = [](QDialog& dialog) {
            dialog.findChild<QAbstractButton*>("savePdf")->click();
            return true;
        };
        QVERIFY(bench.press("Print these slips"));
        const QString slips = testing::pdfPages(testing::bytesOfFile(bench.chosenFile)).join(u' ');
        QVERIFY(slips.contains("Zed") && slips.count("Round 2") == 1);

        QVERIFY(bench.press("Replan the rest"));
        QCOMPARE(bench.state().plan.rounds[0], played);
        QCOMPARE(bench.find<QTabBar>("roundTabs")->currentIndex(), 1);
        QCOMPARE(bench.cardOf("P1"), -1);
        QCOMPARE(bench.label("repeats"), "Nobody meets twice.");

        const QByteArray exported = bench.exported("exportCsv", "day.csv");
        WindowBench later;
        later.window->openFile(bench.chosenFile);
        QCOMPARE(later.label("attendanceCount"), "16 of 17 here");
        QCOMPARE(later.exported("exportCsv", "again.csv"), exported);
    }

    void writesAZoomFileForEachRound()
    {
        WindowBench bench(
            "Name\tEmail\tRoom\nA\ta@example.org\tx\nB\tb@example.org\tx\nC\tc@example.org\tx\nD\td@example.org\tx");
        QTRY_COMPARE(count(bench.state().roster.people), 4);
        bench.setNumber("rounds", 2);
        bench.create(2);
        testing::putFile(bench.desk.filePath("rooms-2.csv"), "mine");
        bench.exported("exportZoom", "rooms.csv");
        QCOMPARE(testing::bytesOfFile(bench.desk.filePath("rooms-2.csv")), "mine");
        bench.chosenButton = 0;
        bench.exported("exportZoom", "rooms.csv");
        QCOMPARE(testing::filesBelow(bench.desk.path()), (QStringList{"rooms-1.csv", "rooms-2.csv"}));
    }
};

FAIRTEAMS_TEST(WeeklyUseTest)
#include "WeeklyUseTest.moc"
