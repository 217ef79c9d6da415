#include "tests/screenshots/Scenes.h"

#include "core/edit/ColumnEdits.h"
#include "core/edit/people/ApplyImport.h"
#include "tests/support/WindowDriver.h"
#include "ui/document/Actions.h"
#include "ui/output/present/Presenter.h"
#include "ui/window/Help.h"

#include "core/base/SafeWrite.h"
#include "core/edit/ActivityEdits.h"
#include "core/view/GoalOffers.h"
#include "core/view/paper/Reprints.h"
#include "ui/games/GamesPage.h"
#include "ui/output/present/Reveal.h"
#include "ui/output/present/RoundClock.h"
#include "ui/output/print/SheetOutput.h"
#include "ui/output/print/sheets/SheetTypes.h"
#include "ui/rules/ChipBar.h"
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
void inDialogOf(WindowDriver& driver, const std::function<void()>& open, const std::function<void(QDialog&)>& look)
{
    driver.inDialog = [&](QDialog& dialog) {
        dialog.show();
        look(dialog);
        dialog.hide();
        return false;
    };
    open();
}

void snapDialog(WindowDriver& driver, const char* action, const QDir& folder, const QString& name)
{
    inDialogOf(
        driver, [&] { driver.trigger(action); }, [&](QDialog& dialog) { snap(dialog, folder, name); });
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

void saveClassAs(WindowDriver& driver, const QString& name)
{
    driver.typedAnswer = name;
    driver.trigger("saveClass");
}

void snapImport(WindowDriver& driver, const QDir& folder)
{
    inDialogOf(
        driver, [&] { driver.window->openFile(FAIRTEAMS_TEST_DATA "/rosters/uk_class_list.xlsx"); },
        [&](QDialog& dialog) { snap(dialog, folder, "import"); });
}

/// With someone on their way from the first card to the second.
void snapDrag(const WindowDriver& driver, const QDir& folder)
{
    QWindow* window = driver.window->windowHandle();
    const auto inList = [&](int card, double share) {
        const QWidget* list = driver.cards()[card]->list();
        return list->mapTo(driver.window.get(), QPoint(list->width() / 4, qRound(list->height() * share)));
    };
    QTest::mousePress(window, Qt::LeftButton, {}, inList(0, 0.35));
    for (const QPoint& point : {inList(0, 0.5), inList(1, 0.6), inList(1, 0.55)})
        QTest::mouseMove(window, point);
    snap(*driver.window, folder, "window");
    QTest::keyClick(window, Qt::Key_Escape);
    QTest::mouseRelease(window, Qt::LeftButton, {}, inList(0, 0.35));
}

void snapTable(const QDir& folder)
{
    const WindowDriver driver;
    Document& document = driver.window->document();
    document.edit("Import", [](Class& whole, ActivityId open) {
        std::ignore =
            applyImport(whole, open, {*importRoster(bytesOfFile(FAIRTEAMS_TEST_DATA "/samples/pe-marks.xlsx"))});
    });
    document.edit("Rate", [&](Class& whole, ActivityId) {
        whole.activity(document.activity()).rating = *columnCalled(whole, "Football");
    });
    driver.addRule("Girls and boys mixed");
    driver.find<QTabBar>("rosterViews")->setCurrentIndex(1);
    snap(*driver.window, folder, "table");
}

void snapPresenter(const WindowDriver& driver, const QDir& folder, const QString& name, Qt::Key key = Qt::Key_Home)
{
    driver.trigger("present");
    auto* presenter = driver.window->findChild<Presenter*>();
    QTest::keyClick(presenter, key);
    snap(*presenter, folder, name);
    presenter->close();
}

void snapSheets(WindowDriver& driver, const QDir& folder)
{
    driver.window->document().edit("Logo", [&](Class& whole, ActivityId) {
        QBuffer picture(&whole.logo);
        driver.window->windowIcon().pixmap(128).save(&picture, "PNG");
        whole.activities.front().info.question = "What would we start doing tomorrow, if nobody could say no?";
    });
    snapPresenter(driver, folder, "timer", Qt::Key_L);
    inDialogOf(
        driver, [&] { driver.trigger("print"); },
        [&](QDialog& dialog) {
            for (const QString& kind :
                 QStringList{"teams", "teacher", "signs", "names", "slips", "tents", "badges", "cover"}) {
                dialog.findChild<QAbstractButton*>(kind + "Sheet")->click();
                snap(dialog, folder, "print-" + kind);
            }
        });
}

/// A second activity, with a league under way.
void startLeague(const WindowDriver& driver, const QString& name)
{
    driver.addActivity(name);
    driver.chooseNaming(Naming::Colours);
    driver.create(5);
    driver.click("playGames");
    driver.setNumber("minutesLeft", 35);
    driver.type("2-1\r0-0\r\r3-1\r");
}

void snapWall(const WindowDriver& driver, const QDir& folder, const QString& name, Qt::Key key = Qt::Key_Shift)
{
    snapPresenter(driver, folder, name, key);
}

void scoreRound(const WindowDriver& driver)
{
    const HandoutGames games = handoutGames(driver.shown());
    for (int game = 0; game < count(games.timetable[games.now].fixtures); ++game)
        driver.type(QString("%1-%2\r").arg((games.now + game) % 3 * 2).arg(game % 2 * 2 + 1));
    driver.click("nextGames");
}

void snapFieldSheet(const WindowDriver& driver, const QDir& folder, const QString& name)
{
    if (!writeFile(folder.filePath(name + ".pdf"),
                   sheetPdf(makeHandout(driver.shown()), {.kind = SheetKind::Fixtures})))
        qFatal("Cannot write %s.pdf", qPrintable(name));
}

/// From the reveal through groups and finals to the winner, and then a circuit.
void snapLesson(const QDir& folder, int people)
{
    WindowDriver driver(awkwardList(people));
    driver.chosenButton = 0;
    const int teams = std::clamp(people / 4 - 1, 3, 20);
    driver.setNumber("teamCount", teams);
    driver.trigger("present");
    driver.window->findChild<Reveal*>()->dealOne();
    snap(*driver.find("presenter"), folder, "lesson-reveal");
    driver.find("presenter")->close();
    snapWall(driver, folder, "lesson-teams");
    driver.click("playGames");
    driver.chooseGames(GameFormat::League);
    driver.setNumber("groups", teams / 3);
    snapFieldSheet(driver, folder, "lesson-field");
    scoreRound(driver);
    snap(*driver.window, folder, "lesson-groups");
    snapWall(driver, folder, "lesson-groups-wall");
    while (!handoutGames(driver.shown()).isOver())
        scoreRound(driver);
    driver.chooseFromTable(GamesPage::tr("Finals"));
    snapWall(driver, folder, "lesson-finals-wall");
    while (!handoutGames(driver.shown()).isOver())
        scoreRound(driver);
    snap(*driver.window, folder, "lesson-winner");
    snapWall(driver, folder, "lesson-winner-wall");
    driver.click("gameSettings");
    driver.chooseGames(GameFormat::Circuit);
    driver.type("Rope, Bench, Medicine ball, Mat, Shuttle run, Plank");
    snap(*driver.window, folder, "lesson-circuit");
    snapFieldSheet(driver, folder, "lesson-circuit");
    snapWall(driver, folder, "lesson-circuit-wall", Qt::Key_T);
    driver.window->findChild<RoundClock*>()->pass(std::chrono::seconds(50));
    snapWall(driver, folder, "lesson-rest-wall");
}

void saveSheetsOfDay(const WindowDriver& driver, const QDir& folder)
{
    for (const SheetType& type : sheetTypes()) {
        const SheetContent content =
            sheetContent(driver.window->document().programme(), driver.state(), {.kind = type.kind});
        if (!writeFile(folder.filePath("day-" + type.key + ".pdf"),
                       sheetPdf(content, {.kind = type.kind, .date = driver.today})))
            qFatal("Cannot write the day's sheets.");
    }
}

/// Pairs, a hosted café, lunch and two workshops each; then its slips are printed, and someone stays away.
void snapDay(const QDir& folder)
{
    WindowDriver driver;
    Document& document = driver.window->document();
    driver.window->openFile(FAIRTEAMS_TEST_DATA "/samples/offsite.xlsx");
    saveClassAs(driver, "Norvik offsite");
    const auto describe = [&](const QString& name, QTime time, int minutes, const QString& room) {
        document.edit({}, [&](Class& whole, ActivityId open) {
            whole.activity(open).info = {.id = open, .name = name, .time = time, .minutes = minutes, .room = room};
        });
    };
    describe("Welcome pairs", {9, 0}, 30, "Foyer");
    driver.choose("splitBy", SplitBy::TeamSize);
    driver.addActivity("World café");
    describe("World café", {10, 30}, 20, "Great hall");
    driver.setNumber("teamCount", 14);
    driver.setNumber("rounds", 3);
    driver.chooseNaming(Naming::Tables);
    const People people = unplaced({}, driver.state().roster);
    setLeader(document, People(people.begin(), people.begin() + 14), true);
    driver.click("hosts");
    driver.addActivity("Workshops");
    describe("Workshops", {13, 30}, 45, "Studios");
    const std::vector<GoalOffer> offers = goalOffers(driver.shown());
    driver.addRule(
        std::ranges::find_if(offers, [](const GoalOffer& each) { return each.text.contains("rank"); })->text);
    driver.setNumber("rounds", 2);
    document.edit({}, [](Class& whole, ActivityId) {
        const ActivityId lunch = *addBreak(whole);
        whole.activity(lunch).info = {
            .id = lunch, .name = "Lunch", .time = {12, 0}, .minutes = 60, .room = "Terrace", .isBreak = true};
    });
    driver.find("editActivity")->setFocus();
    driver.trigger("planDay");
    snap(*driver.window, folder, "day-workshops");
    saveSheetsOfDay(driver, folder);
    Paperwork paper;
    notePrinted(paper, driver.whole(), document.activity(), {.kind = SheetKind::Slips});
    document.setPaperwork(paper);
    setAbsent(document, {people[30]}, true, driver.today);
    driver.click("showDay");
    QTest::qWait(300);
    snap(*driver.window, folder, "day");
}

} // namespace

void takeGuidePictures(const QDir& folder)
{
    WindowDriver driver(exampleLines().join(u'\n'));
    saveClassAs(driver, "7B");
    driver.pasteInto("apartBox", "Finn, Hugo\nMaya, Rosa");
    setAbsent(driver.window->document(), {driver.idOf("Elif Demir"), driver.idOf("Jonas Weber")}, true, driver.today);
    setAttendance(driver.window->document(), {driver.idOf("Sam Lee")}, Attendance::NotPlaying, driver.today);
    driver.chooseNaming(Naming::Colours);
    driver.create(4);
    QTest::keyClick(driver.find("listEditor"), Qt::Key_Home, Qt::ControlModifier);
    snapDrag(driver, folder);
    snapPresenter(driver, folder, "projector");
    snapImport(driver, folder);
    snapDialog(driver, "print", folder, "print");

    driver.chooseNaming(Naming::Numbered);
    changeOptions(driver.window->document(), "", [](SplitOptions& all) { all.mode = Mode::Equal; });
    driver.setNumber("rounds", 3);
    driver.create(6);
    snap(*driver.window, folder, "rounds");
    startLeague(driver, "League");
    snap(*driver.window, folder, "games");
    snapTable(folder);
}

void takeReviewPictures(const QDir& folder, int people)
{
    WindowDriver driver;
    driver.window->resize(driver.window->size().boundedTo(driver.window->screen()->size()));
    const auto snapWindow = [&](const QString& name) { snap(*driver.window, folder, name); };
    snapWindow("empty");
    driver.pasteInto("listEditor", awkwardList(people));
    saveClassAs(driver, "7B");
    driver.window->document().edit("", [](Class& whole, ActivityId) { whole.history.on = true; });
    driver.create(qMax(2, people / 7));
    driver.trigger("copyText");
    driver.addRule(ChipBar::tr("Keep apart…"));
    snapWindow("rule");
    driver.pasteInto("apartBox", "Ava Brooks, Ben Okafor");
    driver.click("createButton");
    driver.find("createButton")->setFocus();
    snapWindow("teams");
    driver.trigger("copyText");
    driver.setNumber("teamCount", qMax(2, people / 7) + 1);
    snapWindow("out-of-date");
    driver.click("updateButton");
    snapPresenter(driver, folder, "projector");
    driver.pasteInto("togetherBox", "Ava Brooks, Ben Okafor");
    driver.click("createButton");
    snapWindow("clash");
    driver.trigger("undo");
    driver.click("moreSettings");
    snapWindow("more");
    driver.click("moreSettings");
    driver.find<QTabBar>("rosterViews")->setCurrentIndex(1);
    snapWindow("table");
    driver.trigger("hideRatings");
    snapWindow("hidden");
    driver.trigger("hideRatings");
    driver.click("closeTable");
    driver.find<QLineEdit>("findPerson")->setText("ava");
    snapWindow("find");
    driver.find<QLineEdit>("findPerson")->clear();

    driver.setNumber("rounds", 3);
    driver.click("createButton");
    for (int view = 0; const char* name : {"rounds", "by-person", "meetings"}) {
        driver.find<QTabBar>("planViews")->setCurrentIndex(view++);
        snapWindow(name);
    }
    snapPresenter(driver, folder, "find-your-name", Qt::Key_F);
    snapSheets(driver, folder);
    startLeague(driver, "Völkerball");
    snapWindow("games");
    snapPresenter(driver, folder, "games-projector", Qt::Key_T);
    snapImport(driver, folder);
    for (const char* action : {"history", "privacy", "about"})
        snapDialog(driver, action, folder, action);
    driver.trigger("guide");
    snap(*driver.window->findChild<GuideDialog*>(), folder, "guide");
    snapLesson(folder, people);
    snapDay(folder);
}

} // namespace fairteams::testing
