#include "tests/support/Desktop.h"
#include "tests/support/PdfText.h"
#include "tests/support/Suite.h"
#include "tests/support/WindowDriver.h"
#include "ui/teams/cards/CardHeader.h"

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

    /// Where the swap button is during a drag.
    static QPoint onArrow(const WindowDriver& driver, int card, int row)
    {
        const CardList* list = driver.cards()[card]->list();
        return list->viewport()->mapToGlobal(list->buttonRect(list->members().index(row), RowButton::Next).center());
    }

    static QPoint onHeader(const WindowDriver& driver, int card)
    {
        return driver.cards()[card]->mapToGlobal(QPoint(40, 10));
    }

    static void click(QPoint point)
    {
        xdotool(QString("mousemove %1 %2 sleep 0.05 click 1 sleep 0.05").arg(point.x()).arg(point.y()));
    }

    static void click(const QWidget* widget) { click(widget->mapToGlobal(widget->rect().center())); }

    static QStringList board(const WindowDriver& driver)
    {
        QStringList cards;
        for (const TeamCard* card : driver.cards()) {
            cards += card->content().title;
            for (const CardRow& row : card->content().rows)
                cards.last() += ", " + row.name;
        }
        return cards;
    }

    static void drag(QPoint from, QPoint to)
    {
        constexpr int steps = 5;
        QString gesture = QString("mousemove %1 %2 sleep 0.1 mousedown 1").arg(from.x()).arg(from.y());
        for (int step = 1; step <= steps; ++step) {
            const QPoint at = from + (to - from) * step / steps;
            gesture += QString(" mousemove %1 %2 sleep 0.02").arg(at.x()).arg(at.y());
        }
        xdotool(gesture + " sleep 0.05 mouseup 1");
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

        drag(onRow(driver, 0, 0), onArrow(driver, 1, 1));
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

    void groupsThatExistAreRearrangedPrintedAndOpenedAgain()
    {
        QString text;
        for (int person = 0; person < 34; ++person)
            text += (person % 6 == 0 ? QString("\nGroup %1\n").arg(person / 6 + 1) : QString()) +
                    QString("Guest %1\n").arg(person + 10);
        WindowDriver driver(text);
        QTRY_COMPARE_WITH_TIMEOUT(driver.sizes(), (QList{6, 6, 6, 6, 6, 4}), patience);

        for (int move = 0; move < 12; ++move) {
            const int card = move % 6;
            const QString name = nameAt(driver, card, 0);
            if (move < 6)
                drag(onRow(driver, card, 0), onRow(driver, (card + 1) % 6, 1));
            else
                click(onArrow(driver, card, 0));
            QTRY_COMPARE_WITH_TIMEOUT(driver.cardOf(name), (card + 1) % 6, patience);
        }
        click(driver.find("addTeamButton"));
        QTRY_COMPARE_WITH_TIMEOUT(driver.sizes(), (QList{6, 6, 6, 6, 6, 4, 0}), patience);

        const QString first = board(driver).first();
        const CardHeader* header = driver.cards()[1]->header();
        click(header->mapToGlobal(header->menuRect().center()));
        QTRY_VERIFY_WITH_TIMEOUT(QApplication::activePopupWidget() != nullptr, patience);
        xdotool("key m");
        QTRY_COMPARE_WITH_TIMEOUT(driver.sizes(), (QList{6, 6, 6, 6, 4, 0, 6}), patience);
        click(driver.cards().last()->findChild<QWidget*>("placeRestButton"));
        QTRY_COMPARE_WITH_TIMEOUT(driver.cards().size(), 6, patience);
        QCOMPARE(board(driver).first(), first);
        const QStringList placed = board(driver);

        drag(onHeader(driver, 0), onHeader(driver, 2));
        QTRY_COMPARE_WITH_TIMEOUT(board(driver)[2], first, patience);
        click(onHeader(driver, 0));
        xdotool("type Pricing");
        xdotool("key Return");
        QTRY_COMPARE_WITH_TIMEOUT(driver.cards()[0]->content().title, "Pricing", patience);
        const QStringList arranged = board(driver);
        xdotool("key ctrl+z ctrl+z");
        QTRY_COMPARE_WITH_TIMEOUT(board(driver), placed, patience);
        driver.trigger("redo");
        driver.trigger("redo");

        driver.chosenFile = driver.desk.filePath("sheet.pdf");
        driver.inDialog = [](QDialog& dialog) {
            dialog.findChild<QAbstractButton*>("savePdf")->click();
            return false;
        };
        driver.trigger("print");
        const QStringList pages = testing::pdfPages(testing::bytesOfFile(driver.chosenFile));
        QCOMPARE(pages.size(), 1);
        QCOMPARE(pages.first().count("Guest"), 34);

        QVERIFY(!driver.exported("exportCsv", "teams.csv").isEmpty());
        const WindowDriver other;
        other.window->openFile(driver.chosenFile);
        QCOMPARE(board(other), arranged);
    }
};

FAIRTEAMS_TEST(DragTest)
#include "DragTest.moc"
