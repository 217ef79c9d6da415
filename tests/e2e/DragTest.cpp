#include "tests/support/Desktop.h"
#include "tests/support/Suite.h"
#include "tests/support/WindowBench.h"

using namespace fairteams;
using testing::patience;
using testing::WindowBench;
using testing::xdotool;

/// The X server's own pointer drags people between cards.
class DragTest : public QObject
{
    Q_OBJECT

    std::optional<testing::Desktop> m_desktop;

    static QString nameAt(const WindowBench& bench, int card, int row)
    {
        return bench.cards()[card]->content().rows[row].name;
    }

    static QPoint onRow(const WindowBench& bench, int card, int row)
    {
        const MemberList* list = bench.cards()[card]->list();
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
        const WindowBench bench(testing::ratedPeople({9, 8, 7, 6, 5, 1}));
        bench.create(2);
        const QString first = nameAt(bench, 0, 0);
        const QString second = nameAt(bench, 1, 1);
        QCOMPARE(bench.label("summary"), "Totals are equal.");

        drag(onRow(bench, 0, 0), onRow(bench, 1, 1));
        QTRY_COMPARE_WITH_TIMEOUT(bench.cardOf(first), 1, patience);
        QCOMPARE(bench.cardOf(second), 0);
        QCOMPARE(bench.sizes(), (QList{3, 3}));
        QVERIFY(!bench.label("summary").startsWith("Totals are equal"));

        const QString third = nameAt(bench, 0, 2);
        drag(onRow(bench, 0, 2), bench.cards()[1]->mapToGlobal(QPoint(120, 15)));
        QTRY_COMPARE_WITH_TIMEOUT(bench.sizes(), (QList{2, 4}), patience);
        QCOMPARE(bench.cardOf(third), 1);

        xdotool("key ctrl+z ctrl+z");
        QTRY_COMPARE_WITH_TIMEOUT(bench.cardOf(first), 0, patience);
        QCOMPARE(bench.sizes(), (QList{3, 3}));
    }
};

FAIRTEAMS_TEST(DragTest)
#include "DragTest.moc"
