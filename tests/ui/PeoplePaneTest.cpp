#include "core/edit/people/ClassRows.h"
#include "tests/support/Suite.h"
#include "tests/support/Views.h"
#include "tests/support/WindowDriver.h"
#include "ui/people/list/ListEditor.h"
#include "ui/people/table/ColumnHeader.h"
#include "ui/people/table/RosterView.h"

#include <QAccessible>
#include <QLineEdit>
#include <QScrollBar>
#include <QTabBar>

using namespace fairteams;
using testing::triggerIn;
using testing::WindowDriver;

namespace {

enum PaneColumn { GenderColumn = FirstOtherColumn, SprintColumn, BlankColumn };

/// A class with ratings, Gender, Sprint, an empty column and as many more as wanted, in a window that a 1366x768 screen
/// with a title bar and a task bar can hold.
struct PaneDriver : WindowDriver {
    explicit PaneDriver(int people, int moreColumns = 0)
    {
        ActivityView data;

        for (const char* column : {"Gender", "Sprint", "Blank"})
            testing::columnOf(data.roster, column);
        for (int number = 1; number <= people; ++number) {
            ImportedRow person{.name = QStringLiteral("Pupil %1").arg(number), .rating = Rating{1000 * (number % 9)}};
            person.cells = {{"Gender", number % 2 == 0 ? "F" : "M"}, {"Sprint", QString::number(20 - number * 0.25)}};
            for (int column = 0; column < moreColumns; ++column)
                person.cells.insert(QStringLiteral("Question %1").arg(column), "Some answer");
            testing::enrol(data.roster, person);
        }
        window->document().reset(testing::asClass(data));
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

    const Class& whole() const { return window->document().whole(); }
};

} // namespace

class PeoplePaneTest : public QObject
{
    Q_OBJECT

private slots:
    void rowsFitAFingerAndColumnsFitTheWindow()
    {
        const PaneDriver thirty(30);
        thirty.trigger("hideRatings");
        QCOMPARE_GE(thirty.find<RosterView>("rosterTable")->rowHeight(0), 24);
        QCOMPARE(thirty.find<RosterView>("rosterTable")->horizontalScrollBar()->maximum(), 0);
        thirty.trigger("hideRatings");
        const PaneDriver driver(17, 4);
        const RosterView* table = driver.table();
        QVERIFY(!driver.find("teamsPanel")->isVisible());
        QCOMPARE(table->columnsFrom(NameColumn).size(), 9);
        QCOMPARE(table->verticalScrollBar()->maximum(), 0);
        QCOMPARE(table->horizontalScrollBar()->maximum(), 0);
        driver.trigger("create");
        QVERIFY(driver.find("teamsPanel")->isVisible());
    }

    void findLightsUpTheListTheTableAndTheCards()
    {
        const PaneDriver driver(12);
        driver.create(2);
        driver.trigger("find");
        QTest::keyClicks(QApplication::focusWidget(), "pupil 7");
        const QList<QTextEdit::ExtraSelection> lit = driver.find<ListEditor>("listEditor")->extraSelections();
        QCOMPARE(lit.size(), 1);
        QCOMPARE(lit.first().cursor.blockNumber(), 6);
        QVERIFY(driver.messages().contains("Pupil 7: Team"));
        QCOMPARE(driver.table()->model()->rowCount(), 2);
        QTest::keyClick(driver.find("findPerson"), Qt::Key_Escape);
        QCOMPARE(driver.table()->model()->rowCount(), 13);
        QTest::keyClick(driver.table(), Qt::Key_Escape);
        QVERIFY(driver.find("listEditor")->hasFocus());
    }

    void eachCommandOfAHeadingIsOneStepToUndo_data()
    {
        QTest::addColumn<int>("column");
        QTest::addColumn<QString>("entry");
        QTest::addColumn<int>("after");
        QTest::addColumn<QString>("heading");
        const int gender = GenderColumn;
        const int sprint = SprintColumn;
        QTest::newRow("rating") << sprint << "Use as the &rating" << int{RatingColumn} << "Sprint|number · the rating";
        QTest::newRow("lower") << sprint << "&Lower is better" << sprint << "Sprint|number · lower is better";
        QTest::newRow("goal") << gender << "Add a rule: Girls and boys mixed" << gender << "Gender|category · rule";
        QTest::newRow("cards") << gender << "Show on &cards" << gender << "Gender|category · on cards";
        QTest::newRow("everyone") << gender << "Show to &everyone" << gender << "Gender|category · everyone sees it";
        QTest::newRow("rename") << gender << "Re&name…" << gender << "Sex|category";
        QTest::newRow("delete") << gender << "&Delete" << gender << "Sprint|number";
    }

    void eachCommandOfAHeadingIsOneStepToUndo()
    {
        QFETCH(int, column);
        QFETCH(QString, entry);
        QFETCH(int, after);
        QFETCH(QString, heading);
        PaneDriver driver(12);
        driver.typedAnswer = "Sex";
        const Class before = driver.whole();
        QVERIFY(driver.onHeading(column, entry));
        QCOMPARE(driver.heading(after) + '|' + driver.heading(after, RosterModel::UsesRole), heading);
        driver.trigger("undo");
        QVERIFY(driver.whole() == before);
    }

    void aHeadingOffersOnlyWhatSuitsItsColumn()
    {
        PaneDriver driver(12);
        QVERIFY(!driver.onHeading(SprintColumn, "Show to &everyone"));
        QVERIFY(!driver.onHeading(GenderColumn, "Use as the &rating"));
        driver.typedAnswer = "sprint";
        QVERIFY(driver.onHeading(GenderColumn, "Re&name…"));
        QVERIFY(driver.messages().contains("Another column is called"));
        driver.table()->setCurrentIndex(driver.table()->model()->index(0, SprintColumn));
        QTest::keyClick(driver.table(), Qt::Key_Down, Qt::AltModifier);
        QVERIFY(driver.pickInOpenMenu("Sort &ascending"));
        QCOMPARE(driver.table()->model()->index(1, SprintColumn).data(), "17.25");
    }

    void hiddenAndEmptyColumnsHaveAWayBack()
    {
        PaneDriver driver(3);
        QVERIFY(driver.onHeading(GenderColumn, "&Hide"));
        QCOMPARE(driver.table()->columnsFrom(EmailColumn), std::vector<int>{SprintColumn});
        driver.table()->setCurrentIndex(driver.table()->model()->index(0, LeaderColumn));
        QApplication::clipboard()->setText("x\t11");
        driver.table()->paste();
        QCOMPARE(rowsOf(driver.whole(), ActivityId::None, driver.whole().people).people[0].cells,
                 (QMap<QString, QString>{{"Gender", "M"}, {"Sprint", "11"}}));
        for (const char* entry : {"Show “Gender”", "Show “Blank” (empty)"}) {
            driver.find<QMenu>("hiddenColumnsMenu")->popup({});
            QVERIFY(driver.pickInOpenMenu(entry));
        }
        driver.typedAnswer = "House";
        driver.trigger("addColumn");
        QCOMPARE(driver.table()->columnsFrom(EmailColumn).size(), 4);
    }

    void namesStayPutWhileTheColumnsScroll()
    {
        const PaneDriver driver(5, 30);
        RosterView* table = driver.table();
        const QRect names(0, 0, table->frozenWidth() - 1, 5 * table->rowHeight(0));
        const QImage unscrolled = table->viewport()->grab(names).toImage();
        const QModelIndex tick = table->model()->index(2, HereColumn);
        for (const int offset : {20, 130, 900}) {
            table->horizontalScrollBar()->setValue(offset);
            QCOMPARE(table->viewport()->grab(names).toImage(), unscrolled);
        }
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {}, table->visualRect(tick).center());
        QVERIFY(driver.state().roster.people[2].isOut());
        QCOMPARE(table->horizontalScrollBar()->value(), 900);
        table->setCurrentIndex(tick.siblingAtColumn(SprintColumn));
        QCOMPARE(table->leftOf(SprintColumn), table->frozenWidth());
    }

    void aPersonsMenuOpensFromListAndTable()
    {
        const PaneDriver driver(6);
        auto* list = driver.find<ListEditor>("listEditor");
        list->setFocus();
        list->goToLine(1);
        PaneDriver::openMenuOf(list);
        QVERIFY(driver.pickInOpenMenu("Make &leader"));
        QCOMPARE(list->lines()[1], "*Pupil 2: 2");
        PaneDriver::openMenuOf(list);
        QVERIFY(driver.pickInOpenMenu("Here, but &not playing"));
        QCOMPARE(driver.label("attendanceCount"), "5 of 6 playing");
        QVERIFY(!driver.find("everyoneHere")->isVisible());
        QCOMPARE(driver.table()->model()->index(1, NameColumn).data(), "Pupil 2, not playing");
        driver.table()->selectRow(3);
        PaneDriver::openMenuOf(driver.table());
        QVERIFY(driver.pickInOpenMenu("A&bsent"));
        driver.click("everyoneHere");
        QCOMPARE(driver.state().roster.people[1].attendance, Attendance::NotPlaying);
        QCOMPARE(driver.state().roster.presentCount(), 5);
        driver.create(2);
        PaneDriver::openMenuOf(list);
        QVERIFY(driver.pickInOpenMenu("Loc&k in this team"));
    }

    void namesakesAreToldApartInTheTable()
    {
        const PaneDriver driver(2);
        driver.table()->model()->setData(driver.table()->model()->index(1, NameColumn), "Pupil 1");
        QCOMPARE(driver.table()->model()->index(1, NameColumn).data(), "Pupil 1 (2)");
        QCOMPARE(driver.table()->model()->index(1, NameColumn).data(Qt::EditRole), "Pupil 1");
        QVERIFY(driver.onHeading(GenderColumn, "Show to &everyone"));
        QCOMPARE(driver.table()->model()->index(1, NameColumn).data(), "Pupil 1 (F)");
    }

    void messagesComeOneAtATimeAndMoveNothing()
    {
        const WindowDriver driver("Zed\n");
        const QWidget* list = driver.find("listEditor");
        const auto place = [&] { return QRect(list->mapTo(driver.window.get(), QPoint()), list->size()); };
        const QRect before = place();
        driver.pasteInto("listEditor", "Ava: 3\nBen: 4\nReserves:\nCy: 5");
        QTest::keyClicks(driver.find("listEditor"), "\rDee: high");
        driver.click("createButton");
        QVERIFY(driver.find("nextMessage")->isVisible());
        QCOMPARE(std::ranges::count_if(driver.window->findChildren<Banner*>(), &QWidget::isVisible), 1);
        QCOMPARE(place(), before);
    }

    void theTableIsNamedForScreenReadersAndFitsASmallScreen()
    {
        const PaneDriver driver(4, 9);
        driver.table()->selectAll();
        QSet<QWidget*> reached;
        driver.trigger("goToPeople");
        for (int press = 0; press < 30; ++press) {
            QWidget* focused = QApplication::focusWidget();
            reached += focused;
            QVERIFY(!QAccessible::queryAccessibleInterface(focused)->text(QAccessible::Name).isEmpty());
            QTest::keyClick(focused, Qt::Key_Tab);
        }
        for (const char* name : {"findPerson", "closeTable", "keepApartButton", "hiddenColumnsButton", "rosterTable"})
            QVERIFY2(reached.contains(driver.find(name)), name);
        QVERIFY(driver.window->minimumSizeHint().width() <= 1024);
    }
};

FAIRTEAMS_TEST(PeoplePaneTest)
#include "PeoplePaneTest.moc"
