#include "tests/support/PeopleDriver.h"
#include "tests/support/Suite.h"
#include "tests/support/Views.h"

#include <QLabel>
#include <QLineEdit>

#include <QClipboard>
#include <random>
#include <set>

using namespace fairteams;
using testing::PeopleDriver;

class RosterPanelTest : public QObject
{
    Q_OBJECT

    static void typeInCell(const PeopleDriver& driver, const QString& text)
    {
        QTest::keyClick(driver.table, text.front().toLatin1());
        auto* editor = qobject_cast<QLineEdit*>(driver.table->indexWidget(driver.table->currentIndex()));
        QVERIFY(editor != nullptr);
        QTest::keyClicks(editor, text.mid(1));
        QTest::keyClick(editor, Qt::Key_Return);
        QCoreApplication::processEvents();
    }

    static QString names(const PeopleDriver& driver)
    {
        QStringList shown;
        for (int row = 0; row + 1 < driver.table->model()->rowCount(); ++row)
            shown += driver.cell(row, NameColumn).data().toString();
        return shown.join('|');
    }

private slots:
    void typingReachesTheDocumentAndUndoesByLine()
    {
        PeopleDriver driver;
        QTest::keyClicks(driver.list, "ava ,8\r*Ben");
        QCOMPARE(driver.typed(), "ava: 8|*Ben");
        QCOMPARE(driver.list->toPlainText(), "ava ,8\n*Ben");
        QTest::keyClick(driver.list, Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(driver.list->toPlainText(), "ava: 8\n");
        driver.document.undoStack()->redo();
        QCOMPARE(driver.list->toPlainText(), "ava: 8\n*Ben\n");
    }

    void cutAndPasteKeepsIdsAndTeams()
    {
        PeopleDriver driver("Ava\nBen\nCy");
        const Plan plan{{{{{PersonId{1}}, {PersonId{2}, PersonId{3}}}, {}}}, PlanId{1}};
        driver.document.edit("Draw", [&](Class& whole, ActivityId open) { adoptPlan(whole, open, plan); });
        QTest::keyClick(driver.list, Qt::Key_Home, Qt::ControlModifier);
        QTest::keyClick(driver.list, Qt::Key_Down, Qt::ShiftModifier);
        driver.list->cut();
        driver.list->goToLine(2);
        driver.list->paste();
        QCOMPARE(driver.typed(), "Ben|Cy|Ava");
        QCOMPARE(driver.roster().people[2].id, PersonId{1});
        QCOMPARE(driver.document.unfiltered().plan, plan);
    }

    void textAndRosterAgreeAfterAnyKeys()
    {
        PeopleDriver driver("Ava\nBen\nSam\nSam");
        driver.apart->setPlainText("Ava, Ben");
        const QKeySequence::StandardKey commands[]{QKeySequence::Undo,
                                                   QKeySequence::Redo,
                                                   QKeySequence::Cut,
                                                   QKeySequence::Paste,
                                                   QKeySequence::Delete,
                                                   QKeySequence::MoveToPreviousLine,
                                                   QKeySequence::MoveToNextLine,
                                                   QKeySequence::SelectNextLine,
                                                   QKeySequence::SelectPreviousChar,
                                                   QKeySequence::MoveToStartOfLine};
        const QByteArray letters = "ab1:,* #\r\r\b";
        QApplication::clipboard()->setText("Ben");
        std::mt19937 chance(3);
        for (int step = 0; step < 600; ++step) {
            if (chance() % 2 == 0) {
                QTest::keyClick(driver.list, letters[chance() % letters.size()]);
            } else {
                const QKeyCombination keys = QKeySequence(commands[chance() % std::size(commands)])[0];
                QTest::keyClick(driver.list, keys.key(), keys.keyboardModifiers());
            }
            QCOMPARE(toTypedLines(readTypedList(driver.list->lines()).table).join('|'), driver.typed());
            std::set<PersonId> ids;
            for (const Participant& person : driver.roster().people)
                QVERIFY(ids.insert(person.id).second &&
                        static_cast<int>(person.id) < driver.document.whole().nextPersonId);
        }
    }

    void pastedTextGoesToTheFilterFirst()
    {
        PeopleDriver driver;
        driver.people->setPasteFilter([](const QString& text) { return text.contains('\t'); });
        PeopleDriver::paste(driver.list, "a\tb\tc");
        QCOMPARE(driver.typed(), "");
        PeopleDriver::paste(driver.list, "Ava, Ben, Cy");
        QCOMPARE(driver.list->toPlainText(), "Ava\nBen\nCy");
    }

    void aPastePastTheLimitLosesNothing()
    {
        PeopleDriver driver("Ava\nBen");
        PeopleDriver::paste(driver.list, QString("Cy\n").repeated(9'999));
        QCOMPARE(driver.list->toPlainText(), "Ava\nBen\n");
        QVERIFY(driver.message("rosterAnswer").contains("10,000"));
    }

    void aProblemShowsOnItsLine()
    {
        PeopleDriver driver;
        driver.list->setPlainText("Ava: 8\n\nBen: 7.5.1");
        QCOMPARE(driver.list->marks().keys(), QList{2});
        QVERIFY(driver.message("rosterBanner").startsWith("Line 3: “7.5.1” is not a rating."));
        driver.list->setPlainText("Ava: 8\n\nBen: 9");
        QCOMPARE(driver.message("rosterBanner"), "");
    }

    void oneEntryFillsAllSelectedCells()
    {
        PeopleDriver driver("Ava: 1\nBen: 2\nCy: 3");
        driver.table->setCurrentIndex(driver.cell(0, RatingColumn));
        driver.table->selectionModel()->select({driver.cell(0, 0), driver.cell(1, 0)},
                                               QItemSelectionModel::Select | QItemSelectionModel::Rows);
        QApplication::clipboard()->setText("7\n");
        QTest::keyClick(driver.table, Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(driver.list->toPlainText().trimmed(), "Ava: 7\nBen: 7\nCy: 3");

        QTest::keyClick(driver.table, Qt::Key_5);
        QTest::keyClick(driver.table->findChild<QLineEdit*>(), Qt::Key_Return);
        QTRY_COMPARE(driver.list->toPlainText().trimmed(), "Ava: 5\nBen: 5\nCy: 3");
    }

    void offersToReadNumbersAsRatings()
    {
        PeopleDriver driver("Ava 8\nBen (7)");
        QVERIFY(driver.press("Read them as ratings"));
        QCOMPARE(driver.list->toPlainText(), "Ava: 8\nBen: 7\n");
    }

    void attendanceTakesOneClickOrKey()
    {
        PeopleDriver driver("Ava\nBen\nCy\nDee");
        driver.list->goToLine(1);
        QTest::mouseClick(driver.find<QWidget>("attendanceGutter"), Qt::LeftButton, {},
                          {12, driver.list->cursorRect().center().y()});
        QVERIFY(driver.roster().people[1].isOut());
        QCOMPARE(driver.document.unfiltered().attendanceDate, QDate(2026, 3, 2));
        driver.list->goToLine(0);
        QTest::keyClick(driver.list, Qt::Key_Space, Qt::ControlModifier);
        driver.showTable();
        driver.click(2, HereColumn);
        QCOMPARE(driver.find<QLabel>("attendanceCount")->text(), "1 of 4 here");
        driver.click(3, NameColumn);
        QTest::keyClick(driver.table, Qt::Key_Space);
        QCOMPARE(driver.roster().presentCount(), 0);
        QVERIFY(driver.press("Everyone is here"));
        QCOMPARE(driver.roster().presentCount(), 4);
    }

    void aSavedClassOpensInTheRegister()
    {
        PeopleDriver driver("Ava\nBen");
        ActivityView saved = driver.document.unfiltered();
        saved.name = "7B";
        driver.showTable();
        driver.table->model()->sort(NameColumn, Qt::DescendingOrder);
        QCOMPARE(names(driver), "Ben|Ava");
        driver.document.reset(testing::asClass(saved));
        QVERIFY(!driver.list->isVisible() && driver.table->isVisible());
        QCOMPARE(names(driver), "Ava|Ben");
    }

    void theTableEditsAddsAndRemoves()
    {
        PeopleDriver driver("Ava\nBen");
        driver.showTable();
        driver.click(0, RatingColumn);
        typeInCell(driver, "8,5");
        typeInCell(driver, "7");
        driver.click(1, LeaderColumn);
        driver.table->setCurrentIndex(driver.cell(2, NameColumn));
        typeInCell(driver, "Cy: 3");
        typeInCell(driver, "Dee");
        QCOMPARE(driver.list->toPlainText(), "Ava: 8.5\n*Ben: 7\nCy: 3\nDee\n");
        driver.click(0, NameColumn);
        driver.click(2, NameColumn, Qt::ControlModifier);
        QTest::keyClick(driver.table, Qt::Key_Delete);
        QCOMPARE(names(driver), "Ben|Dee");
        driver.document.undoStack()->undo();
        QCOMPARE(names(driver), "Ava|Ben|Cy|Dee");
    }

    void sortingAndFindingLeaveTheRosterAlone()
    {
        PeopleDriver driver("Zoë: 9\nCy\nAva: 10\nBen: 0.5");
        driver.showTable();
        driver.table->sortByColumn(RatingColumn, Qt::DescendingOrder);
        QCOMPARE(names(driver), "Ava|Zoë|Ben|Cy");
        driver.find<QLineEdit>("findPerson")->setText("zoe");
        QCOMPARE(names(driver), "Zoë");
        QCOMPARE(driver.document.undoStack()->count(), 0);
    }

    void aBlockOfCellsIsOneUndoStep()
    {
        PeopleDriver driver("Ava\nBen");
        driver.showTable();
        driver.click(1, NameColumn);
        PeopleDriver::paste(driver.table, "Ben\t7\tx\tM\r\n\"Cy\nLi\"\t3\tno\tF\r\n");
        QCOMPARE(driver.typed(), "Ava|*Ben: 7|Cy Li: 3");
        QCOMPARE(testing::cellIn(driver.roster(), 2, "Column 1"), "F");
        QCOMPARE(driver.document.undoStack()->count(), 1);
        driver.click(2, RatingColumn);
        PeopleDriver::paste(driver.table, "1\n2");
        QVERIFY(driver.message("rosterAnswer").contains("belongs to nobody"));
        QCOMPARE(driver.typed(), "Ava|*Ben: 7|Cy Li: 3");
    }

    void hiddenRatingsLeaveNoTrace()
    {
        const auto look = [](const QString& typed, const QString& rule) {
            PeopleDriver driver(typed);
            driver.apart->setPlainText(rule);
            driver.table->sortByColumn(RatingColumn, Qt::AscendingOrder);
            driver.document.setRatingsHidden(true);
            QCoreApplication::processEvents();
            driver.window.layout()->activate();
            QString text = names(driver) + driver.list->toPlainText() + driver.apart->toPlainText();
            for (const QLabel* label : driver.window.findChildren<QLabel*>())
                text += label->text();
            return std::pair(text, driver.window.grab().toImage());
        };
        const auto plain = look("Ava\nBen\nCy", "");
        QCOMPARE(look("Cy: 9 #weak\nBen: high\nAva: 1", "Ava, Bne"), plain);
        QVERIFY(plain.first.startsWith("Ava|Ben|Cy"));
    }

    void namesCanBeAddedWhileRatingsAreHidden()
    {
        PeopleDriver driver;
        driver.document.setRatingsHidden(true);
        driver.people->focusEditor();
        PeopleDriver::paste(driver.table, "Cy: 3\nBen: 7");
        driver.click(0, NameColumn);
        PeopleDriver::paste(driver.table, "Ava");
        QCOMPARE(names(driver), "Ava|Ben|Cy");
        QCOMPARE(driver.table->model()->columnCount(), 2);
        driver.document.setRatingsHidden(false);
        QCOMPARE(driver.list->toPlainText(), "Cy: 3\nBen: 7\nAva\n");
    }
};

FAIRTEAMS_TEST(RosterPanelTest)
#include "RosterPanelTest.moc"
