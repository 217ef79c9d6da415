#include "core/edit/StoreView.h"
#include "tests/support/Suite.h"
#include "tests/support/WindowBench.h"
#include "ui/roster/list/ListEditor.h"
#include "ui/roster/table/ColumnHeader.h"
#include "ui/roster/table/RosterView.h"

#include <QAccessible>
#include <QLineEdit>
#include <QScrollBar>
#include <QTabBar>

using namespace fairteams;
using testing::triggerIn;
using testing::WindowBench;

namespace {

enum PaneColumn { GenderColumn = FirstOtherColumn, SprintColumn, BlankColumn };

/// A class with ratings, Gender, Sprint, an empty column and as many more as wanted, in a window that a 1366x768 screen
/// with a title bar and a task bar can hold.
struct PaneBench : WindowBench {
    explicit PaneBench(int people, int moreColumns = 0)
    {
        ClassData data;
        data.roster.columns = {{"Gender"}, {"Sprint"}, {"Blank"}};
        for (int number = 1; number <= people; ++number) {
            Person person{.name = QStringLiteral("Pupil %1").arg(number), .rating = Rating{1000 * (number % 9)}};
            person.cells = {{"Gender", number % 2 == 0 ? "F" : "M"}, {"Sprint", QString::number(20 - number * 0.25)}};
            for (int column = 0; column < moreColumns; ++column)
                person.cells.insert(QStringLiteral("Question %1").arg(column), "Some answer");
            data.roster.add(person);
        }
        window->document().reset(asClass(data));
        window->resize(1366, 700);
        QCoreApplication::processEvents();
    }

    RosterView* table() const
    {
        find<QTabBar>("rosterViews")->setCurrentIndex(1);
        QCoreApplication::processEvents();
        return find<RosterView>("rosterTable");
    }

    QString heading(int column, int role = Qt::DisplayRole) const
    {
        return table()->model()->headerData(column, Qt::Horizontal, role).toString();
    }

    bool pickInOpenMenu(const QString& entry) const
    {
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        const bool found = menu != nullptr && triggerIn(*menu, entry);
        if (menu != nullptr)
            menu->close();
        return found;
    }

    bool onHeading(int column, const QString& entry) const
    {
        QTest::mouseClick(table()->header()->viewport(), Qt::LeftButton, {}, {table()->leftOf(column) + 15, 10});
        return pickInOpenMenu(entry);
    }

    /// Presses the menu key.
    static void openMenuOf(QWidget* view)
    {
        QContextMenuEvent key(QContextMenuEvent::Keyboard, {5, 5}, view->mapToGlobal(QPoint(5, 5)));
        QApplication::sendEvent(view, &key);
    }

    const WholeClass& whole() const { return window->document().whole(); }
};

} // namespace

class PeoplePaneTest : public QObject
{
    Q_OBJECT

private slots:
    void aWholeClassIsInView()
    {
        const PaneBench thirty(30);
        QCOMPARE(thirty.find<ListEditor>("listEditor")->verticalScrollBar()->maximum(), 0);
        thirty.trigger("hideRatings");
        QTRY_COMPARE(thirty.find<RosterView>("rosterTable")->verticalScrollBar()->maximum(), 0);
        QCOMPARE(thirty.find<RosterView>("rosterTable")->horizontalScrollBar()->maximum(), 0);
        thirty.trigger("hideRatings");
        const PaneBench bench(22, 4);
        const RosterView* table = bench.table();
        QVERIFY(!bench.find("teamsPanel")->isVisible());
        QCOMPARE(table->columnsFrom(NameColumn).size(), 9);
        QCOMPARE(table->verticalScrollBar()->maximum(), 0);
        QCOMPARE(table->horizontalScrollBar()->maximum(), 0);
        bench.trigger("create");
        QVERIFY(bench.find("teamsPanel")->isVisible());
    }

    void findLightsUpTheListTheTableAndTheCards()
    {
        const PaneBench bench(12);
        bench.create(2);
        bench.trigger("find");
        QTest::keyClicks(QApplication::focusWidget(), "pupil 7");
        const QList<QTextEdit::ExtraSelection> lit = bench.find<ListEditor>("listEditor")->extraSelections();
        QCOMPARE(lit.size(), 1);
        QCOMPARE(lit.first().cursor.blockNumber(), 6);
        QVERIFY(bench.messages().contains("Pupil 7: Team"));
        QCOMPARE(bench.table()->model()->rowCount(), 2);
        QTest::keyClick(bench.find("findPerson"), Qt::Key_Escape);
        QCOMPARE(bench.table()->model()->rowCount(), 13);
        QTest::keyClick(bench.table(), Qt::Key_Escape);
        QVERIFY(bench.find("listEditor")->hasFocus());
    }

    void eachCommandOfAHeadingIsOneStepToUndo_data()
    {
        QTest::addColumn<int>("column");
        QTest::addColumn<QString>("entry");
        QTest::addColumn<int>("after");
        QTest::addColumn<QString>("heading");
        const int gender = GenderColumn;
        const int sprint = SprintColumn;
        QTest::newRow("rating") << sprint << "Use as the &rating" << int{RatingColumn} << "Sprint|the rating";
        QTest::newRow("lower") << sprint << "&Lower is better" << sprint << "Sprint|lower is better";
        QTest::newRow("goal") << gender << "Add a goal: Mix Gender" << gender << "Gender|goal";
        QTest::newRow("cards") << gender << "Show on &cards" << gender << "Gender|on cards";
        QTest::newRow("everyone") << gender << "Show to &everyone" << gender << "Gender|everyone sees it";
        QTest::newRow("rename") << gender << "Re&name…" << gender << "Sex|";
        QTest::newRow("delete") << gender << "&Delete" << gender << "Sprint|";
    }

    void eachCommandOfAHeadingIsOneStepToUndo()
    {
        QFETCH(int, column);
        QFETCH(QString, entry);
        QFETCH(int, after);
        QFETCH(QString, heading);
        PaneBench bench(12);
        bench.typedAnswer = "Sex";
        const WholeClass before = bench.whole();
        QVERIFY(bench.onHeading(column, entry));
        QCOMPARE(bench.heading(after) + '|' + bench.heading(after, RosterModel::UsesRole), heading);
        bench.trigger("undo");
        QVERIFY(bench.whole() == before);
    }

    void aHeadingOffersOnlyWhatSuitsItsColumn()
    {
        PaneBench bench(12);
        QVERIFY(!bench.onHeading(SprintColumn, "Show to &everyone"));
        QVERIFY(!bench.onHeading(GenderColumn, "Use as the &rating"));
        bench.typedAnswer = "sprint";
        QVERIFY(bench.onHeading(GenderColumn, "Re&name…"));
        QVERIFY(bench.messages().contains("Another column is called"));
        bench.table()->setCurrentIndex(bench.table()->model()->index(0, SprintColumn));
        QTest::keyClick(bench.table(), Qt::Key_Down, Qt::AltModifier);
        QVERIFY(bench.pickInOpenMenu("Sort &ascending"));
        QCOMPARE(bench.table()->model()->index(1, SprintColumn).data(), "17.25");
    }

    void hiddenAndEmptyColumnsHaveAWayBack()
    {
        PaneBench bench(3);
        QVERIFY(bench.onHeading(GenderColumn, "&Hide"));
        QCOMPARE(bench.table()->columnsFrom(EmailColumn), std::vector<int>{SprintColumn});
        bench.table()->setCurrentIndex(bench.table()->model()->index(0, LeaderColumn));
        QApplication::clipboard()->setText("x\t11");
        bench.table()->paste();
        QCOMPARE(bench.state().roster.people[0].cells, (QMap<QString, QString>{{"Gender", "M"}, {"Sprint", "11"}}));
        for (const char* entry : {"Show “Gender”", "Show “Blank” (empty)"}) {
            bench.find<QMenu>("hiddenColumnsMenu")->popup({});
            QVERIFY(bench.pickInOpenMenu(entry));
        }
        bench.typedAnswer = "House";
        bench.trigger("addColumn");
        QCOMPARE(bench.table()->columnsFrom(EmailColumn).size(), 4);
    }

    void namesStayPutWhileTheColumnsScroll()
    {
        const PaneBench bench(5, 30);
        RosterView* table = bench.table();
        const QRect names(0, 0, table->frozenWidth() - 1, 5 * table->rowHeight(0));
        const QImage unscrolled = table->viewport()->grab(names).toImage();
        const QModelIndex tick = table->model()->index(2, HereColumn);
        for (const int offset : {20, 130, 900}) {
            table->horizontalScrollBar()->setValue(offset);
            QCOMPARE(table->viewport()->grab(names).toImage(), unscrolled);
        }
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {}, table->visualRect(tick).center());
        QVERIFY(bench.state().roster.people[2].absent);
        QCOMPARE(table->horizontalScrollBar()->value(), 900);
        table->setCurrentIndex(tick.siblingAtColumn(SprintColumn));
        QCOMPARE(table->leftOf(SprintColumn), table->frozenWidth());
    }

    void aPersonsMenuOpensFromListAndTable()
    {
        const PaneBench bench(6);
        auto* list = bench.find<ListEditor>("listEditor");
        list->goToLine(1);
        PaneBench::openMenuOf(list);
        QVERIFY(bench.pickInOpenMenu("Make &leader"));
        QCOMPARE(list->lines()[1], "*Pupil 2: 2");
        PaneBench::openMenuOf(list);
        QVERIFY(bench.pickInOpenMenu("Here, but &not playing"));
        QCOMPARE(bench.label("attendanceCount"), "5 of 6 playing");
        QVERIFY(!bench.find("everyoneHere")->isVisible());
        QCOMPARE(bench.table()->model()->index(1, NameColumn).data(), "Pupil 2, not playing");
        bench.table()->selectRow(3);
        PaneBench::openMenuOf(bench.table());
        QVERIFY(bench.pickInOpenMenu("A&bsent"));
        bench.click("everyoneHere");
        QCOMPARE(bench.state().roster.people[1].attendance(), Attendance::NotPlaying);
        QCOMPARE(bench.state().roster.presentCount(), 5);
        bench.create(2);
        PaneBench::openMenuOf(list);
        QVERIFY(bench.pickInOpenMenu("&Always in this team"));
    }

    void namesakesAreToldApartInTheTable()
    {
        const PaneBench bench(2);
        bench.table()->model()->setData(bench.table()->model()->index(1, NameColumn), "Pupil 1");
        QCOMPARE(bench.table()->model()->index(1, NameColumn).data(), "Pupil 1 (2)");
        QCOMPARE(bench.table()->model()->index(1, NameColumn).data(Qt::EditRole), "Pupil 1");
        QVERIFY(bench.onHeading(GenderColumn, "Show to &everyone"));
        QCOMPARE(bench.table()->model()->index(1, NameColumn).data(), "Pupil 1 (F)");
    }

    void messagesComeOneAtATimeAndMoveNothing()
    {
        const WindowBench bench;
        const QWidget* list = bench.find("listEditor");
        const auto place = [&] { return QRect(list->mapTo(bench.window.get(), QPoint()), list->size()); };
        const QRect before = place();
        bench.pasteInto("listEditor", "Ava: 3\nBen: 4\nReserves:\nCy: 5");
        QTest::keyClicks(bench.find("listEditor"), "\rDee: high");
        bench.click("createButton");
        QVERIFY(bench.find("nextMessage")->isVisible());
        QCOMPARE(std::ranges::count_if(bench.window->findChildren<Banner*>(), &QWidget::isVisible), 1);
        QCOMPARE(place(), before);
    }

    void theEmptyWindowHasFewControls()
    {
        const WindowBench bench;
        const auto isControl = [](const QWidget* widget) {
            return widget->isVisible() && widget->focusProxy() == nullptr &&
                   ((widget->focusPolicy() & Qt::TabFocus) != 0 || widget->inherits("QAbstractButton"));
        };
        const auto controls = std::ranges::count_if(bench.window->findChildren<QWidget*>(), isControl);
        // As many as version 1.0 had.
        QVERIFY2(controls <= 22, qPrintable(QString::number(controls)));
    }

    void theTableIsNamedForScreenReadersAndFitsASmallScreen()
    {
        const PaneBench bench(4, 9);
        bench.table()->selectAll();
        QSet<QWidget*> reached;
        bench.trigger("goToPeople");
        for (int press = 0; press < 30; ++press) {
            QWidget* focused = QApplication::focusWidget();
            reached += focused;
            QVERIFY(!QAccessible::queryAccessibleInterface(focused)->text(QAccessible::Name).isEmpty());
            QTest::keyClick(focused, Qt::Key_Tab);
        }
        for (const char* name : {"findPerson", "closeTable", "keepApartButton", "hiddenColumnsButton", "rosterTable"})
            QVERIFY2(reached.contains(bench.find(name)), name);
        QVERIFY(bench.window->minimumSizeHint().width() <= 1024);
    }
};

FAIRTEAMS_TEST(PeoplePaneTest)
#include "PeoplePaneTest.moc"
