#include "tests/screenshots/Scenes.h"

#include "core/edit/ApplyImport.h"
#include "core/edit/ColumnEdits.h"
#include "tests/support/WindowBench.h"
#include "ui/document/Attendance.h"
#include "ui/present/Presenter.h"
#include "ui/window/Help.h"

#include <QBuffer>
#include <QLineEdit>
#include <QTabBar>

namespace fairteams::testing {

namespace {

void snap(QWidget& widget, const QDir& folder, const QString& name)
{
    QTest::qWait(150);
    if (!widget.grab().save(folder.filePath(name + ".png")))
        qFatal("Cannot write %s.png", qPrintable(name));
}

/// Runs the action, and gives the dialog that it opens to `look`.
void inDialogOf(WindowBench& bench, const std::function<void()>& open, const std::function<void(QDialog&)>& look)
{
    bench.inDialog = [&](QDialog& dialog) {
        dialog.show();
        look(dialog);
        dialog.hide();
        return false;
    };
    open();
}

void snapDialog(WindowBench& bench, const char* action, const QDir& folder, const QString& name)
{
    inDialogOf(
        bench, [&] { bench.trigger(action); }, [&](QDialog& dialog) { snap(dialog, folder, name); });
}

QStringList exampleLines()
{
    return QString(bytesOfFile(":/examples/class.txt")).split(u'\n', Qt::SkipEmptyParts);
}

/// Long, right-to-left and CJK names, then the example, then its first and last names in new pairs.
QString awkwardList(int people)
{
    QStringList lines =
        QStringList{"Maximiliane Freifrau von Hohenstein-Wittgenstein: 6,5", "周子涵: 7", "مريم الحسن: 4"} +
        exampleLines();
    const QStringList example = exampleLines().replaceInStrings("*", "");
    for (int at = 0; count(lines) < people; ++at) {
        const QString& other = example[(at + 1 + at / example.size()) % example.size()];
        lines += example[at % example.size()].section(u' ', 0, 0) + u' ' + other.section(u' ', 1);
    }
    return lines.first(people).join(u'\n');
}

void saveClassAs(WindowBench& bench, const QString& name)
{
    bench.typedAnswer = name;
    bench.trigger("saveClass");
}

void snapImport(WindowBench& bench, const QDir& folder)
{
    inDialogOf(
        bench, [&] { bench.window->openFile(FAIRTEAMS_TEST_DATA "/rosters/uk_class_list.xlsx"); },
        [&](QDialog& dialog) { snap(dialog, folder, "import"); });
}

void snapTable(const QDir& folder)
{
    const WindowBench bench;
    Document& document = bench.window->document();
    document.edit("Import", [](ClassData& data) {
        applyImport(data, {*importRoster(bytesOfFile(FAIRTEAMS_TEST_DATA "/samples/pe-marks.xlsx"))});
    });
    document.editClass("Rate", [&](WholeClass& whole) {
        std::ignore = useAsRating(whole, document.activity(), *columnCalled(whole, "Football"));
    });
    bench.addGoal("Mix Gender");
    bench.find<QTabBar>("rosterViews")->setCurrentIndex(1);
    snap(*bench.window, folder, "table");
}

void snapPresenter(const WindowBench& bench, const QDir& folder, const QString& name, Qt::Key key = Qt::Key_Home)
{
    bench.trigger("present");
    auto* presenter = bench.window->findChild<Presenter*>();
    QTest::keyClick(presenter, key);
    snap(*presenter, folder, name);
    presenter->close();
}

void snapSheets(WindowBench& bench, const QDir& folder)
{
    bench.window->document().editClass("Logo", [&](WholeClass& whole) {
        QBuffer picture(&whole.logo);
        bench.window->windowIcon().pixmap(128).save(&picture, "PNG");
        whole.activities.front().info.question = "What would we start doing tomorrow, if nobody could say no?";
    });
    snapPresenter(bench, folder, "timer", Qt::Key_L);
    inDialogOf(
        bench, [&] { bench.trigger("print"); },
        [&](QDialog& dialog) {
            for (const QString& kind :
                 QStringList{"teams", "teacher", "signs", "names", "slips", "tents", "badges", "cover"}) {
                dialog.findChild<QAbstractButton*>(kind + "Sheet")->click();
                snap(dialog, folder, "print-" + kind);
            }
        });
}

/// A second activity, with a league under way.
void startLeague(const WindowBench& bench, const QString& name)
{
    bench.addActivity(name);
    bench.choose("naming", Naming::Colours);
    bench.create(5);
    bench.find<QTabBar>("planViews")->setCurrentIndex(3);
    bench.click("leagueButton");
    bench.setNumber("minutesLeft", 35);
    QTest::keyClicks(bench.find("fixtures"), "21003112");
}

} // namespace

void takeGuidePictures(const QDir& folder)
{
    WindowBench bench(exampleLines().join(u'\n'));
    saveClassAs(bench, "7B");
    bench.pasteInto("apartBox", "Finn, Hugo\nMaya, Rosa");
    setAbsent(bench.window->document(), {bench.idOf("Elif Demir"), bench.idOf("Jonas Weber")}, true, bench.today);
    setAttendance(bench.window->document(), {bench.idOf("Sam Lee")}, Attendance::NotPlaying, bench.today);
    bench.choose("naming", Naming::Colours);
    bench.create(4);
    QTest::keyClick(bench.find("listEditor"), Qt::Key_Home, Qt::ControlModifier);
    snap(*bench.window, folder, "window");
    snapPresenter(bench, folder, "projector");
    snapImport(bench, folder);
    snapDialog(bench, "print", folder, "print");

    bench.choose("naming", Naming::Numbered);
    bench.find<QComboBox>("mode")->setCurrentIndex(0);
    bench.setNumber("rounds", 3);
    bench.create(6);
    snap(*bench.window, folder, "rounds");
    startLeague(bench, "League");
    snap(*bench.window, folder, "games");
    snapTable(folder);
}

void takeReviewPictures(const QDir& folder, int people)
{
    WindowBench bench;
    bench.window->resize(bench.window->size().boundedTo(bench.window->screen()->size()));
    const auto snapWindow = [&](const QString& name) { snap(*bench.window, folder, name); };
    snapWindow("empty");
    bench.pasteInto("listEditor", awkwardList(people));
    saveClassAs(bench, "7B");
    bench.click("historyOn");
    bench.create(qMax(2, people / 7));
    bench.trigger("useTeams");
    bench.click("rulesChip");
    bench.pasteInto("apartBox", "Ava Brooks, Ben Okafor");
    bench.click("createButton");
    snapWindow("teams");
    snapPresenter(bench, folder, "projector");
    bench.pasteInto("togetherBox", "Ava Brooks, Ben Okafor");
    bench.click("createButton");
    snapWindow("clash");
    bench.trigger("undo");
    bench.click("rulesChip");
    bench.click("moreSettings");
    snapWindow("more");
    bench.click("moreSettings");
    bench.find<QTabBar>("rosterViews")->setCurrentIndex(1);
    snapWindow("table");
    bench.trigger("hideRatings");
    snapWindow("hidden");
    bench.trigger("hideRatings");
    bench.click("closeTable");
    bench.find<QLineEdit>("findPerson")->setText("ava");
    snapWindow("find");
    bench.find<QLineEdit>("findPerson")->clear();

    bench.setNumber("rounds", 3);
    bench.click("createButton");
    for (int view = 0; const char* name : {"rounds", "by-person", "meetings"}) {
        bench.find<QTabBar>("planViews")->setCurrentIndex(view++);
        snapWindow(name);
    }
    snapPresenter(bench, folder, "find-your-name", Qt::Key_F);
    snapSheets(bench, folder);
    startLeague(bench, "Völkerball");
    snapWindow("games");
    snapPresenter(bench, folder, "games-projector", Qt::Key_T);
    snapImport(bench, folder);
    for (const char* action : {"history", "privacy", "about"})
        snapDialog(bench, action, folder, action);
    bench.trigger("guide");
    snap(*bench.window->findChild<GuideDialog*>(), folder, "guide");
}

} // namespace fairteams::testing
