#include "ui/document/BackgroundJob.h"
#include "tests/support/Suite.h"
#include "tests/support/WindowDriver.h"

#include <QThread>

using namespace fairteams;
using testing::numberedPeople;
using testing::WindowDriver;

class BackgroundJobTest : public QObject
{
    Q_OBJECT

    static int untilStopped(Progress& progress)
    {
        while (!progress.stop)
            QThread::msleep(1);
        return 0;
    }

private slots:
    void newerWorkReplacesOlderAndNeverRunsBesideIt()
    {
        BackgroundJob job;
        std::atomic<int> running = 0;
        std::atomic<bool> overlapped = false;
        QList<int> delivered;
        for (int key = 0; key < 30; ++key) {
            job.start(
                [&, key](Progress& progress) {
                    overlapped = overlapped || ++running > 1;
                    untilStopped(progress);
                    QThread::msleep(5);
                    --running;
                    return key;
                },
                [&](int result) { delivered += result; });
            QTest::qWait(1);
        }
        job.stop();
        QTRY_COMPARE(delivered, QList{29});
        QVERIFY(!overlapped);
    }

    void aSaveThatMustBeDoneNowDoesNotWaitForADraw()
    {
        BackgroundJob draw;
        BackgroundJob save;
        int saves = 0;
        draw.start(untilStopped, [](int) {});
        save.start([](Progress&) { return 1; }, [&](int done) { saves += done; });
        save.finishNow();
        QCOMPARE(saves, 1);
        QVERIFY(draw.isRunning());
        draw.stop();
        QTRY_VERIFY(!draw.isRunning());
        QCOMPARE(saves, 1);
    }

    void undoDuringADrawKeepsRedo()
    {
        const WindowDriver driver(numberedPeople(9));
        driver.setNumber("teamCount", 3);
        driver.find<QAction>("create")->trigger();
        driver.trigger("undo");
        QVERIFY(driver.state().plan.rounds.empty());
        driver.trigger("redo");
        QCOMPARE(driver.state().options.teamCount, 3);
    }

    void replanningLeavesTheWindowFree()
    {
        const WindowDriver driver(numberedPeople(9));
        driver.setNumber("rounds", 2);
        driver.create(3);
        driver.pasteInto("listEditor", "\nZed");
        driver.window->draws().update();
        QVERIFY(driver.window->draws().job().isRunning());
        QCOMPARE(driver.cardOf("Zed"), 3);
        driver.awaitDraw();
        QVERIFY(driver.cardOf("Zed") < 3);
    }
};

FAIRTEAMS_TEST(BackgroundJobTest)
#include "BackgroundJobTest.moc"
