#include "tests/support/Desktop.h"
#include "tests/support/Suite.h"
#include "tests/support/WindowDriver.h"

using namespace fairteams;
using testing::patience;
using testing::WindowDriver;
using testing::xdotool;

/// The X server's own pointer drags people between cards.
class DragTest : public QObject
{
    Q_OBJECT

    std::optional<testing::Desktop> m_desktop;

    static QString nameAt(const WindowDriver& driver, int card, int row)
    {
        return driver.cards()[card]->content().rows[row].name;
    }

    static QPoint onRow(const WindowDriver& driver, int card, int row)
    {
        const CardList* list = driver.cards()[card]->list();
        return list->viewport()->mapToGlobal(QPoint(50, list->visualRect(list->members().index(row)).center().y()));
    }

    /// One command for the whole gesture, since a drag runs an event loop of its own until the button is let go.
    static void drag(QPoint from, QPoint to)
    {
        constexpr int steps = 10;
        QString gesture = QString("mousemove %1 %2 sleep 0.1 mousedown 1").arg(from.x()).arg(from.y());
        for (int step = 1; step <= steps; ++step) {
            const QPoint at = from + (to - from) * step / steps;
            gesture += QString(" mousemove %1 %2 sleep 0.1").arg(at.x()).arg(at.y());
        }
        xdotool(gesture + " sleep 0.5 mouseup 1");
    }

private slots:
    void initTestCase() { m_desktop.emplace(); }
    void cleanupTestCase() { m_desktop.reset(); }

    void movesToACardAndSwapsWithAPerson()
    {
        const WindowDriver driver(testing::ratedPeople({9, 8, 7, 6, 5, 1}));
        driver.create(2);
        const QString first = nameAt(driver, 0, 0);
        const QString second = nameAt(driver, 1, 1);
        QCOMPARE(driver.label("summary"), "Totals are equal.");

        drag(onRow(driver, 0, 0), onRow(driver, 1, 1));
        QTRY_COMPARE_WITH_TIMEOUT(driver.cardOf(first), 1, patience);
        QCOMPARE(driver.cardOf(second), 0);
        QCOMPARE(driver.sizes(), (QList{3, 3}));
        QVERIFY(!driver.label("summary").startsWith("Totals are equal"));

        const QString third = nameAt(driver, 0, 2);
        drag(onRow(driver, 0, 2), driver.cards()[1]->mapToGlobal(QPoint(120, 15)));
        QTRY_COMPARE_WITH_TIMEOUT(driver.sizes(), (QList{2, 4}), patience);
        QCOMPARE(driver.cardOf(third), 1);

        xdotool("key ctrl+z ctrl+z");
        QTRY_COMPARE_WITH_TIMEOUT(driver.cardOf(first), 0, patience);
        QCOMPARE(driver.sizes(), (QList{3, 3}));
    }
};

FAIRTEAMS_TEST(DragTest)
#include "DragTest.moc"
