#include "ui/output/paint/Pagination.h"
#include "core/base/Random.h"
#include "tests/support/Suite.h"
#include "ui/output/paint/TextFit.h"

#include <QPainter>

#include <numeric>

using namespace fairteams;

class PaginationTest : public QObject
{
    Q_OBJECT

    using Ranges = std::vector<ItemRange>;

private slots:
    void fillsPagesWithWholeItems()
    {
        QCOMPARE(paginate({}, 100), Ranges());
        QCOMPARE(paginate({45, 45, 45}, 100, 10), (Ranges{{0, 2}, {2, 3}}));
        QCOMPARE(paginate({45, 45}, 100, 11), (Ranges{{0, 1}, {1, 2}}));
        QCOMPARE(paginate({10, 500, 10, 10}, 100), (Ranges{{0, 1}, {1, 2}, {2, 4}}));
    }

    void pagesAreFullButNeverOverfull()
    {
        Random random = Random::seeded(7);
        std::vector<double> heights(500);
        std::ranges::generate(heights, [&] { return 1 + random.below(100); });
        int next = 0;
        for (const ItemRange& page : paginate(heights, 100, 3)) {
            QCOMPARE(page.first, next);
            next = page.end;
            const double used =
                std::accumulate(heights.begin() + page.first, heights.begin() + page.end, 3.0 * (page.size() - 1));
            QVERIFY(used <= 100);
            QVERIFY(next == 500 || used + 3 + heights[next] > 100);
        }
        QCOMPARE(next, 500);
    }

    void splitsEvenly()
    {
        QCOMPARE(evenRanges(0, 4), Ranges());
        QCOMPARE(evenRanges(4, 4), (Ranges{{0, 4}}));
        QCOMPARE(evenRanges(10, 4), (Ranges{{0, 4}, {4, 7}, {7, 10}}));
    }

    void textStaysInItsBox_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("short") << "Ava";
        QTest::newRow("words") << QString("Maria de los Angeles ").repeated(9).trimmed();
        QTest::newRow("no spaces") << QString(200, u'W');
        QTest::newRow("chinese") << QString("周子涵").repeated(20);
        QTest::newRow("hebrew") << QString("נועה כהן ").repeated(9).trimmed();
    }

    void textStaysInItsBox()
    {
        QFETCH(QString, text);
        for (const QRect box : {QRect(100, 100, 200, 30), QRect(100, 100, 40, 120)}) {
            QImage blank(400, 300, QImage::Format_RGB32);
            blank.fill(Qt::white);
            QImage image = blank;
            QPainter painter(&image);
            paintText(painter, box, text, {24, Qt::black});
            QVERIFY(image.copy(box) != blank.copy(box));
            painter.fillRect(box.adjusted(-1, -1, 1, 1), Qt::white);
            QCOMPARE(image, blank);
        }
    }
};

FAIRTEAMS_TEST(PaginationTest)
#include "PaginationTest.moc"
