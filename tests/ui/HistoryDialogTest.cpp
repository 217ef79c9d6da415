#include "ui/teams/history/HistoryDialog.h"
#include "core/edit/HistoryEdits.h"
#include "tests/support/DealtClass.h"
#include "tests/support/Suite.h"
#include "tests/support/Views.h"
#include "ui/teams/history/HeatMap.h"

#include <QAbstractItemModelTester>
#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QScrollBar>
#include <QTabWidget>
#include <QTableView>
#include <QTextBrowser>

using namespace fairteams;

class HistoryDialogTest : public QObject
{
    Q_OBJECT

    /// First Dee with Al and Cy with Ben, as Sharks and Team 2; a week later Cy has joined Dee and Al.
    static ActivityView twoWeeks()
    {
        ActivityView state = testing::dealtClass({"Dee", "Cy", "<b>Al</b>", "Ben"}, 2);
        state.history.on = true;
        testing::teamAt(state, 0).name = "Sharks";
        testing::remember(state, QDate(2026, 9, 7));
        testing::teamAt(state, 0).name.clear();
        testing::teamAt(state, 1).name = "Wolves";
        state.plan.rounds[0].move(PersonId{2}, 0);
        testing::remember(state, QDate(2026, 9, 14));
        return state;
    }

    static QString countsOf(const QWidget& parent)
    {
        const QAbstractItemModel* model = parent.findChild<QTableView*>("heatMapGrid")->model();
        QStringList rows;
        for (int row = 0; row < model->rowCount(); ++row) {
            rows += model->headerData(row, Qt::Vertical).toString() + u' ';
            for (int column = 0; column < model->columnCount(); ++column)
                rows.last() += model->index(row, column).data().toString();
        }
        return rows.join(", ");
    }

private slots:
    void showsAndRestoresAPastDraw()
    {
        Document document;
        document.reset(testing::asClass(twoWeeks()));
        HistoryDialog dialog(&document);
        auto* draws = dialog.findChild<QListWidget*>("pastDraws");
        QCOMPARE(draws->item(0)->text(), "Monday, 14 September 2026 – 2 teams");
        draws->setCurrentRow(1);
        QCOMPARE(dialog.findChild<QTextBrowser*>("pastTeams")->toPlainText(),
                 "Sharks\n<b>Al</b> and Dee\nTeam 2\nBen and Cy");
        dialog.findChild<QPushButton*>("restoreDraw")->click();
        QVERIFY(document.unfiltered().plan == document.unfiltered().history.draws[0].plan);
        QCOMPARE(document.unfiltered().teams.at(0).name, "Sharks");
        QCOMPARE(document.unfiltered().teams.at(1).name, "");
        document.undoStack()->undo();
        QVERIFY(document.whole() == testing::asClass(twoWeeks()));
    }

    void tellsTheDrawsOfOneDayApart()
    {
        ActivityView data = twoWeeks();
        data.history.draws[0].date = data.history.draws[1].date;
        Document document;
        document.reset(testing::asClass(data));
        const HistoryDialog dialog(&document);
        const auto* draws = dialog.findChild<QListWidget*>("pastDraws");
        QCOMPARE(draws->item(0)->text(), "Monday, 14 September 2026 (2) – 2 teams");
        QCOMPARE(draws->item(1)->text(), "Monday, 14 September 2026 – 2 teams");
    }

    void deletesWithUndo()
    {
        Document document;
        document.edit("Earlier", [](Class& whole, ActivityId) { whole = testing::asClass(twoWeeks()); });
        HistoryDialog dialog(&document);
        dialog.findChild<QPushButton*>("deleteDraw")->click();
        QCOMPARE(document.unfiltered().history.draws.size(), 1U);
        QCOMPARE(document.unfiltered().history.draws[0].date, QDate(2026, 9, 7));
        dialog.findChild<QPushButton*>("deleteAllDraws")->click();
        QVERIFY(document.unfiltered().history.draws.empty());
        QVERIFY(!dialog.findChild<QPushButton*>("restoreDraw")->isEnabled());
        for (int click = 0; click < 3; ++click)
            dialog.findChild<QPushButton*>("undoHistory")->click();
        QVERIFY(document.unfiltered().history == twoWeeks().history);
    }

    void theHeatMapCountsMeetings()
    {
        HeatMap map;
        auto* grid = map.findChild<QTableView*>("heatMapGrid");
        const QAbstractItemModelTester tester(grid->model());
        ActivityView state = twoWeeks();
        state.roster.people[0].attendance = Attendance::Absent;
        map.setHistory(state.roster, state.history);
        QCOMPARE(countsOf(map), "<b>Al</b> 0012, Ben 0010, Cy 1101, Dee 2010");
        grid->setCurrentIndex(grid->model()->index(1, 2));
        QCOMPARE(grid->currentIndex().data(Qt::AccessibleTextRole), "Ben and Cy: in one team once");
        QCOMPARE(map.findChild<QLabel*>("heatMapSummary")->text(),
                 "Ben has been in a team with 1 of 3. Not yet with <b>Al</b> and Dee.");
        map.setPlan(state.roster, state.plan);
        QCOMPARE(countsOf(map), "<b>Al</b> 001, Ben 000, Cy 100");
        state.plan.rounds[0].move(PersonId{2}, 1);
        map.setPlan(state.roster, state.plan);
        QCOMPARE(countsOf(map), "<b>Al</b> 000, Ben 001, Cy 010");
    }

    void aClassOfThirtyFitsWithoutScrolling()
    {
        ActivityView state = testing::dealtClass(testing::numberedPupils(30), 5);
        testing::remember(state, QDate(2026, 9, 7));
        Document document;
        document.reset(testing::asClass(state));
        HistoryDialog dialog(&document);
        dialog.findChild<QTabWidget*>("historyTabs")->setCurrentIndex(1);
        dialog.show();
        QVERIFY(QTest::qWaitForWindowExposed(&dialog));
        auto* grid = dialog.findChild<QTableView*>("heatMapGrid");
        QVERIFY(grid->viewport()->rect().contains(grid->visualRect(grid->model()->index(29, 29))));
    }

    void findsOnePersonAmongAThousand()
    {
        const ActivityView state = testing::dealtClass(testing::numberedPupils(1000), 125, 10);
        HeatMap map;
        map.setPlan(state.roster, state.plan);
        map.show();
        QTest::keyClicks(map.findChild<QLineEdit*>("heatMapFind"), "pupil777");
        auto* grid = map.findChild<QTableView*>("heatMapGrid");
        QVERIFY(grid->viewport()->rect().contains(grid->visualRect(grid->currentIndex())));
        QVERIFY(map.findChild<QLabel*>("heatMapSummary")->text().startsWith("Pupil777x has been in a team with 7 of"));
    }
};

FAIRTEAMS_TEST(HistoryDialogTest)
#include "HistoryDialogTest.moc"
