#include "tests/support/PdfText.h"
#include "tests/support/Suite.h"
#include "tests/support/WindowDriver.h"
#include "ui/output/print/SheetOutput.h"
#include "ui/people/list/ListEditor.h"
#include "ui/teams/cards/CardBoard.h"
#include "ui/teams/cards/CardHeader.h"
#include "ui/teams/cards/TeamMenu.h"

#include <QLineEdit>
#include <QScrollBar>

using namespace fairteams;
using namespace fairteams::testing;

/// Arranging people and cards by pointer, finger and keyboard.
class BoardTest : public QObject
{
    Q_OBJECT

    static QString groups(int people, int teams)
    {
        QStringList lines;
        for (int team = 0; team < teams; ++team) {
            lines += QString("Group %1").arg(team + 1);
            for (int person = team; person < people; person += teams)
                lines += QString("P%1: %2").arg(person + 1).arg(1 + person % 9);
        }
        return lines.join(u'\n');
    }

    static CardList* listOf(const WindowDriver& driver, const QString& name)
    {
        return driver.cards()[driver.cardOf(name)]->list();
    }

    static QPoint onName(const WindowDriver& driver, const QString& name)
    {
        const CardList* list = listOf(driver, name);
        const QRect row = list->visualRect(list->members().indexOf(driver.idOf(name)));
        return list->mapTo(driver.window.get(), QPoint(row.left() + 15, row.center().y()));
    }

    static QPoint onArrow(const WindowDriver& driver, const QString& name)
    {
        const CardList* list = listOf(driver, name);
        return list->mapTo(driver.window.get(),
                           list->buttonRect(list->members().indexOf(driver.idOf(name)), RowButton::Next).center());
    }

    static QPoint onHeader(const WindowDriver& driver, int card)
    {
        return driver.cards()[card]->mapTo(driver.window.get(), QPoint(30, 10));
    }

    static void hold(const WindowDriver& driver, QPoint from, QPoint to)
    {
        QTest::mousePress(driver.window->windowHandle(), Qt::LeftButton, {}, from);
        for (int step = 1; step <= 4; ++step)
            QTest::mouseMove(driver.window->windowHandle(), from + (to - from) * step / 4);
    }

    static void drag(const WindowDriver& driver, QPoint from, QPoint to)
    {
        hold(driver, from, to);
        QTest::mouseRelease(driver.window->windowHandle(), Qt::LeftButton, {}, to);
    }

    static void touch(const WindowDriver& driver, QPoint from, QPoint to)
    {
        static QPointingDevice* const screen = QTest::createTouchDevice();
        QWindow* window = driver.window->windowHandle();
        QTest::touchEvent(window, screen).press(0, from);
        for (int step = 1; step <= 4; ++step)
            QTest::touchEvent(window, screen).move(0, from + (to - from) * step / 4);
        QTest::touchEvent(window, screen).release(0, to);
    }

    static QList<QRect> frames(const WindowDriver& driver)
    {
        QCoreApplication::processEvents();
        QList<QRect> all;
        for (const TeamCard* card : driver.cards())
            all += QRect(card->mapTo(driver.window.get(), QPoint()), card->size());
        return all;
    }

    static void typeName(const QString& text, Qt::Key end)
    {
        QTest::keyClicks(QApplication::focusWidget(), text);
        QTest::keyClick(QApplication::focusWidget(), end);
    }

private slots:
    void nothingShiftsUnderThePointer()
    {
        const WindowDriver driver(groups(24, 4));
        driver.window->resize(1024, 700);
        driver.window->document().edit("Rule", [&](Class& whole, ActivityId) {
            whole.rules.push_back({RuleKind::Apart, {{driver.idOf("P1"), "P1"}, {driver.idOf("P2"), "P2"}}});
        });
        const QList<QRect> before = frames(driver);
        const QPoint next = onArrow(driver, "P5");
        const QPoint first = onArrow(driver, "P1");
        QTest::mouseDClick(driver.window->windowHandle(), Qt::LeftButton, {}, first);
        QTest::mouseClick(driver.window->windowHandle(), Qt::LeftButton, {}, first);
        QCOMPARE(driver.sizes(), (QList{5, 7, 6, 6}));
        QCOMPARE(onArrow(driver, "P5"), next);
        QTest::mouseClick(driver.window->windowHandle(), Qt::LeftButton, {}, next);
        QCOMPARE(driver.sizes(), (QList{4, 8, 6, 6}));
        QCOMPARE(frames(driver), before);
        QVERIFY(listOf(driver, "P5")->markOf(driver.idOf("P5")) == RowMark::Moved);
        QCOMPARE(driver.label("sizePreview"), "Sizes 4, 8, 6, 6");
    }

    void thoseWhoWaitStayPutAndClearOfMessages()
    {
        const WindowDriver driver(numberedPeople(32));
        driver.setNumber("teamCount", 5);
        driver.trigger("emptyTeams");
        const QList<QRect> before = frames(driver);
        const auto* board = driver.find<CardBoard>("cardBoard");
        QVERIFY(before.last().bottom() < driver.find("bannerSlot")->y() || board->verticalScrollBar()->maximum() > 0);
        for (int person = 1; person <= 16; ++person)
            QTest::mouseClick(driver.window->windowHandle(), Qt::LeftButton, {},
                              onArrow(driver, QString("P%1").arg(person)));
        QCOMPARE(driver.sizes(), (QList{16, 0, 0, 0, 0, 16}));
        QCOMPARE(frames(driver), before);
    }

    void emptyTeamsLeaveThoseWhoWaitInView()
    {
        const WindowDriver driver(numberedPeople(21) + "\nMaria-Magdalena von Hohenfeld-Sigmarsberg: 2");
        driver.setNumber("teamCount", 4);
        driver.trigger("emptyTeams");
        QCOMPARE(driver.find<CardBoard>("cardBoard")->verticalScrollBar()->maximum(), 0);
    }

    void aDropMovesAndOnlyTheButtonSwaps()
    {
        const WindowDriver driver(groups(12, 3));
        drag(driver, onName(driver, "P1"), onName(driver, "P2"));
        QCOMPARE(driver.sizes(), (QList{3, 5, 4}));

        const QPoint button = onArrow(driver, "P3");
        hold(driver, onName(driver, "P4"), button);
        QVERIFY(driver.shownText().contains("Drop to swap with P3"));
        QTest::mouseRelease(driver.window->windowHandle(), Qt::LeftButton, {}, button);
        QCOMPARE((QList{driver.cardOf("P3"), driver.cardOf("P4")}), (QList{0, 2}));

        hold(driver, onName(driver, "P3"), onHeader(driver, 1));
        QTest::keyClick(driver.window->windowHandle(), Qt::Key_Escape);
        QTest::mouseRelease(driver.window->windowHandle(), Qt::LeftButton, {}, onHeader(driver, 1));
        QCOMPARE(driver.cardOf("P3"), 0);

        drag(driver, onName(driver, "P3"), driver.find("addTeamButton")->mapTo(driver.window.get(), QPoint(9, 9)));
        QCOMPARE(driver.cardOf("P3"), 3);
        driver.trigger("undo");
        QCOMPARE(driver.sizes(), (QList{3, 5, 4}));
    }

    void peopleAreDraggedOutOfTheList()
    {
        const WindowDriver driver(groups(12, 3));
        auto* list = driver.find<ListEditor>("listEditor");
        const QString text = list->toPlainText();
        QTextCursor cursor(list->document());
        cursor.movePosition(QTextCursor::Down, QTextCursor::KeepAnchor, 2);
        list->setTextCursor(cursor);
        drag(driver, list->viewport()->mapTo(driver.window.get(), QPoint(14, 14)), onHeader(driver, 2));
        QCOMPARE((QList{driver.cardOf("P1"), driver.cardOf("P4"), driver.cardOf("P7")}), (QList{2, 2, 0}));
        QCOMPARE(list->toPlainText(), text);
    }

    void aFingerScrollsDownAndDragsAcross()
    {
        const WindowDriver driver(groups(200, 25));
        const QScrollBar* bar = driver.find<CardBoard>("cardBoard")->verticalScrollBar();
        touch(driver, onName(driver, "P26"), onName(driver, "P27"));
        QCOMPARE(driver.cardOf("P26"), 1);
        touch(driver, onArrow(driver, "P1"), onArrow(driver, "P1"));
        QCOMPARE(driver.cardOf("P1"), 1);

        const Plan plan = driver.state().plan;
        touch(driver, onName(driver, "P177"), onName(driver, "P177") - QPoint(0, 120));
        QCOMPARE(bar->value(), 120);
        QVERIFY(driver.state().plan == plan);
    }

    void aDragAtTheEdgeScrolls()
    {
        const WindowDriver driver(groups(200, 25));
        const auto* board = driver.find<CardBoard>("cardBoard");
        const QPoint edge = board->mapTo(driver.window.get(), QPoint(60, board->height() - 2));
        hold(driver, onName(driver, "P1"), edge);
        QTRY_VERIFY_WITH_TIMEOUT(board->verticalScrollBar()->value() > 600, 60'000);
        const int last = count(driver.cards()) - 1;
        board->verticalScrollBar()->setValue(board->verticalScrollBar()->maximum());
        QTest::mouseRelease(driver.window->windowHandle(), Qt::LeftButton, {}, onHeader(driver, last));
        QCOMPARE(driver.cardOf("P1"), last);
    }

    void theKeyboardDoesItAll()
    {
        const WindowDriver driver(groups(12, 3));
        driver.trigger("addTeam");
        QTest::keyClick(driver.cards()[0]->header(), Qt::Key_Right, Qt::ControlModifier);
        QCOMPARE(driver.onCards(&CardContent::title), (QStringList{"Group 2", "Group 1", "Group 3", "Group 4"}));
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Delete);
        QCOMPARE(driver.sizes(), (QList{4, 4, 0, 4}));
        QVERIFY(driver.press("Place the rest"));
        QCOMPARE((QList{driver.cardOf("P1"), driver.cardOf("P2"), driver.cardOf("P3")}), (QList{2, 0, 1}));

        QTest::keyClick(driver.cards()[0]->header(), Qt::Key_Return);
        typeName("Data", Qt::Key_Tab);
        typeName("data", Qt::Key_Tab);
        QVERIFY(driver.messages().contains("Another team is called “Data”."));
        typeName("Research, Development", Qt::Key_Return);
        QCOMPARE(driver.onCards(&CardContent::title), (QStringList{"Data", "Group 3", "Research, Development"}));
        QTest::keyClick(driver.cards()[0]->header(), Qt::Key_Return);
        typeName("Sharks, Wolves, Sharks", Qt::Key_Return);
        QCOMPARE(driver.onCards(&CardContent::title), (QStringList{"Sharks", "Wolves", "Sharks (2)"}));
    }

    void oneSwitchTakesTheColoursOff()
    {
        const WindowDriver driver(groups(12, 3));
        const TeamMenu menu(&driver.window->document(), &driver.window->draws(), driver.around, 0, driver.window.get());
        QVERIFY(triggerIn(menu, "&Colours"));
        QVERIFY(!driver.cards()[1]->content().bib && !driver.copied().contains("Blue"));
    }

    void aDrawSaysThatItReplacedHandwork()
    {
        const WindowDriver driver(numberedPeople(8));
        QVERIFY(driver.press("Start with empty teams"));
        QCOMPARE(driver.sizes(), (QList{0, 0, 8}));
        driver.move("P1", Qt::Key_Right);
        driver.click("createButton");
        QVERIFY(driver.messages().contains("arranged by hand"));
        driver.trigger("undo");
        QCOMPARE(driver.sizes(), (QList{1, 0, 7}));
    }

    void otherHeadingsBecomeTeamsWithOneClick()
    {
        const WindowDriver driver("Strategy:\nAva\nBen\n\nPricing:\nCy");
        QVERIFY(driver.cards().isEmpty());
        QVERIFY(driver.press("Make the headings teams"));
        QCOMPARE(driver.onCards(&CardContent::title), (QStringList{"Strategy", "Pricing"}));
        QCOMPARE(driver.sizes(), (QList{2, 1}));
        QVERIFY(driver.whole().columns.empty());
    }

    void namesGrowWithTheRoom()
    {
        const WindowDriver driver(groups(28, 4));
        QList<double> scales;
        for (const QSize size : {QSize(1024, 700), QSize(1920, 1020)}) {
            driver.window->resize(size);
            QCoreApplication::processEvents();
            scales += driver.cards().front()->list()->look().scale;
            QCOMPARE(driver.cards().back()->list()->font(), driver.cards().front()->list()->font());
        }
        QVERIFY(scales[1] > 1.4 * scales[0]);
    }

    void aSheetGivesTotalsWithoutAnyonesRating()
    {
        const WindowDriver driver("Group 1\nAva: 41\nBen: 13\nGroup 2\nCy: 27\nDev: 35\nGroup 3\nEli: 77");
        const SheetRequest request{.onScreen = Audience::Teacher, .includeTotals = true};
        const QString text = pdfPages(sheetPdf(sheetContent(driver.state(), driver.state(), request))).join(u' ');
        QVERIFY2(text.contains("Total 54") && text.contains("Total 62"), qPrintable(text));
        for (const char* rating : {"41", "13", "35", "77"})
            QVERIFY2(!text.contains(rating), rating);
    }

    void aSheetHasOneSizeForNames()
    {
        const WindowDriver driver(groups(30, 5) + "\nMaximilian-Alexander von Hohenberg\nTom Underwood");
        const QString boxes = popplerOutput("pdftotext", {"-bbox", "-", "-"},
                                            sheetPdf(makeHandout(ShownView(driver.state(), Audience::Pupils))));
        const QRegularExpression name(
            R"re(yMin="([\d.]+)" xMax="[\d.]+" yMax="([\d.]+)">(P\d+|Hohenberg|Underwood)<)re");
        QList<double> heights;
        for (const QRegularExpressionMatch& match : name.globalMatch(boxes))
            heights += match.captured(2).toDouble() - match.captured(1).toDouble();
        QCOMPARE(heights.size(), 32);
        QVERIFY(std::ranges::max(heights) - std::ranges::min(heights) < 0.05);
    }
};

FAIRTEAMS_TEST(BoardTest)
#include "BoardTest.moc"
