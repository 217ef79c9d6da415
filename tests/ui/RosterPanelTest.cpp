#include "core/edit/StoreView.h"
#include "tests/support/RosterBench.h"
#include "tests/support/Suite.h"

#include <QLabel>
#include <QLineEdit>

#include <random>
#include <set>

using namespace fairteams;
using testing::RosterBench;

class RosterPanelTest : public QObject
{
    Q_OBJECT

    static void typeInCell(const RosterBench& bench, const QString& text)
    {
        QTest::keyClick(bench.table, text.front().toLatin1());
        auto* editor = qobject_cast<QLineEdit*>(bench.table->indexWidget(bench.table->currentIndex()));
        QVERIFY(editor != nullptr);
        QTest::keyClicks(editor, text.mid(1));
        QTest::keyClick(editor, Qt::Key_Return);
        QCoreApplication::processEvents();
    }

    static QString names(const RosterBench& bench)
    {
        QStringList shown;
        for (int row = 0; row + 1 < bench.table->model()->rowCount(); ++row)
            shown += bench.cell(row, NameColumn).data().toString();
        return shown.join('|');
    }

private slots:
    void typingReachesTheDocumentAndUndoesByLine()
    {
        RosterBench bench;
        QTest::keyClicks(bench.list, "ava ,8\r*Ben");
        QCOMPARE(bench.typed(), "ava: 8|*Ben");
        QCOMPARE(bench.list->toPlainText(), "ava ,8\n*Ben");
        QTest::keyClick(bench.list, Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(bench.list->toPlainText(), "ava: 8\n");
        bench.document.undoStack()->redo();
        QCOMPARE(bench.list->toPlainText(), "ava: 8\n*Ben\n");
    }

    void cutAndPasteKeepsIdsAndTeams()
    {
        RosterBench bench("Ava\nBen\nCy");
        const Plan plan{{{{{PersonId{1}}, {PersonId{2}, PersonId{3}}}, {}}}};
        bench.document.edit("Draw", [&](ClassData& next) { next.plan = plan; });
        QTest::keyClick(bench.list, Qt::Key_Home, Qt::ControlModifier);
        QTest::keyClick(bench.list, Qt::Key_Down, Qt::ShiftModifier);
        bench.list->cut();
        bench.list->goToLine(2);
        bench.list->paste();
        QCOMPARE(bench.typed(), "Ben|Cy|Ava");
        QCOMPARE(bench.roster().people[2].id, PersonId{1});
        QCOMPARE(bench.document.data().plan, plan);
    }

    void textAndRosterAgreeAfterAnyKeys()
    {
        RosterBench bench("Ava\nBen\nSam\nSam");
        bench.apart->setPlainText("Ava, Ben");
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
                QTest::keyClick(bench.list, letters[chance() % letters.size()]);
            } else {
                const QKeyCombination keys = QKeySequence(commands[chance() % std::size(commands)])[0];
                QTest::keyClick(bench.list, keys.key(), keys.keyboardModifiers());
            }
            QCOMPARE(toTypedLines(readTypedList(bench.list->lines()).roster).join('|'), bench.typed());
            std::set<PersonId> ids;
            for (const Person& person : bench.roster().people)
                QVERIFY(ids.insert(person.id).second && static_cast<int>(person.id) < bench.roster().nextId);
        }
    }

    void pastedTextGoesToTheFilterFirst()
    {
        RosterBench bench;
        bench.people->setPasteFilter([](const QString& text) { return text.contains('\t'); });
        RosterBench::paste(bench.list, "a\tb\tc");
        QCOMPARE(bench.typed(), "");
        RosterBench::paste(bench.list, "Ava, Ben, Cy");
        QCOMPARE(bench.list->toPlainText(), "Ava\nBen\nCy");
    }

    void aPastePastTheLimitLosesNothing()
    {
        RosterBench bench("Ava\nBen");
        RosterBench::paste(bench.list, QString("Cy\n").repeated(9'999));
        QCOMPARE(bench.list->toPlainText(), "Ava\nBen\n");
        QVERIFY(bench.message("rosterAnswer").contains("10,000"));
    }

    void aProblemShowsOnItsLine()
    {
        RosterBench bench;
        bench.list->setPlainText("Ava: 8\n\nBen: high");
        QCOMPARE(bench.list->marks().keys(), QList{2});
        QVERIFY(bench.message("rosterBanner").startsWith("Line 3: “high” is not a rating."));
        bench.list->setPlainText("Ava: 8\n\nBen: 9");
        QCOMPARE(bench.message("rosterBanner"), "");
    }

    void offersToReadNumbersAsRatings()
    {
        RosterBench bench("Ava 8\nBen (7)");
        QVERIFY(bench.press("Read them as ratings"));
        QCOMPARE(bench.list->toPlainText(), "Ava: 8\nBen: 7\n");
    }

    void attendanceTakesOneClickOrKey()
    {
        RosterBench bench("Ava\nBen\nCy\nDee");
        bench.list->goToLine(1);
        QTest::mouseClick(bench.find<QWidget>("attendanceGutter"), Qt::LeftButton, {},
                          {12, bench.list->cursorRect().center().y()});
        QVERIFY(bench.roster().people[1].absent);
        QCOMPARE(bench.document.data().attendanceDate, QDate(2026, 3, 2));
        bench.list->goToLine(0);
        QTest::keyClick(bench.list, Qt::Key_Space, Qt::ControlModifier);
        bench.showTable();
        bench.click(2, HereColumn);
        QCOMPARE(bench.find<QLabel>("attendanceCount")->text(), "1 of 4 here");
        bench.click(3, NameColumn);
        QTest::keyClick(bench.table, Qt::Key_Space);
        QCOMPARE(bench.roster().presentCount(), 0);
        QVERIFY(bench.press("Everyone is here"));
        QCOMPARE(bench.roster().presentCount(), 4);
    }

    void aSavedClassOpensInTheListAndUnsorted()
    {
        RosterBench bench("Ava\nBen");
        ClassData saved = bench.document.data();
        saved.name = "7B";
        bench.showTable();
        bench.table->model()->sort(NameColumn, Qt::DescendingOrder);
        QCOMPARE(names(bench), "Ben|Ava");
        bench.document.reset(asClass(saved));
        QVERIFY(bench.list->isVisible());
        QCOMPARE(names(bench), "Ava|Ben");
    }

    void theTableEditsAddsAndRemoves()
    {
        RosterBench bench("Ava\nBen");
        bench.showTable();
        bench.click(0, RatingColumn);
        typeInCell(bench, "8,5");
        typeInCell(bench, "7");
        bench.click(1, LeaderColumn);
        bench.table->setCurrentIndex(bench.cell(2, NameColumn));
        typeInCell(bench, "Cy: 3");
        typeInCell(bench, "Dee");
        QCOMPARE(bench.list->toPlainText(), "Ava: 8.5\n*Ben: 7\nCy: 3\nDee\n");
        bench.click(0, NameColumn);
        bench.click(2, NameColumn, Qt::ControlModifier);
        QTest::keyClick(bench.table, Qt::Key_Delete);
        QCOMPARE(names(bench), "Ben|Dee");
        bench.document.undoStack()->undo();
        QCOMPARE(names(bench), "Ava|Ben|Cy|Dee");
    }

    void sortingAndFindingLeaveTheRosterAlone()
    {
        RosterBench bench("Zoë: 9\nCy\nAva: 10\nBen: 0.5");
        bench.showTable();
        bench.table->sortByColumn(RatingColumn, Qt::DescendingOrder);
        QCOMPARE(names(bench), "Ava|Zoë|Ben|Cy");
        bench.find<QLineEdit>("findPerson")->setText("zoe");
        QCOMPARE(names(bench), "Zoë");
        QCOMPARE(bench.document.undoStack()->count(), 0);
    }

    void aBlockOfCellsIsOneUndoStep()
    {
        RosterBench bench("Ava\nBen");
        bench.showTable();
        bench.click(1, NameColumn);
        RosterBench::paste(bench.table, "Ben\t7\tx\tM\r\n\"Cy\nLi\"\t3\tno\tF\r\n");
        QCOMPARE(bench.typed(), "Ava|*Ben: 7|Cy Li: 3");
        QCOMPARE(bench.roster().people[2].cells.value("Column 1"), "F");
        QCOMPARE(bench.document.undoStack()->count(), 1);
        bench.click(2, RatingColumn);
        RosterBench::paste(bench.table, "1\n2");
        QVERIFY(bench.message("rosterAnswer").contains("belongs to nobody"));
        QCOMPARE(bench.typed(), "Ava|*Ben: 7|Cy Li: 3");
    }

    void hiddenRatingsLeaveNoTrace()
    {
        const auto look = [](const QString& typed, const QString& rule) {
            RosterBench bench(typed);
            bench.apart->setPlainText(rule);
            bench.table->sortByColumn(RatingColumn, Qt::AscendingOrder);
            bench.document.setRatingsHidden(true);
            QCoreApplication::processEvents();
            bench.window.layout()->activate();
            QString text = names(bench) + bench.list->toPlainText() + bench.apart->toPlainText();
            for (const QLabel* label : bench.window.findChildren<QLabel*>())
                text += label->text();
            return std::pair(text, bench.window.grab().toImage());
        };
        const auto plain = look("Ava\nBen\nCy", "");
        QCOMPARE(look("Cy: 9 #weak\nBen: high\nAva: 1", "Ava, Bne"), plain);
        QVERIFY(plain.first.startsWith("Ava|Ben|Cy"));
    }

    void namesCanBeAddedWhileRatingsAreHidden()
    {
        RosterBench bench;
        bench.document.setRatingsHidden(true);
        bench.people->focusEditor();
        RosterBench::paste(bench.table, "Cy: 3\nBen: 7");
        bench.click(0, NameColumn);
        RosterBench::paste(bench.table, "Ava");
        QCOMPARE(names(bench), "Ava|Ben|Cy");
        QCOMPARE(bench.table->model()->columnCount(), 2);
        bench.document.setRatingsHidden(false);
        QCOMPARE(bench.list->toPlainText(), "Cy: 3\nBen: 7\nAva\n");
    }
};

FAIRTEAMS_TEST(RosterPanelTest)
#include "RosterPanelTest.moc"
