#include "core/edit/HistoryEdits.h"
#include "core/plan/Draw.h"
#include "core/store/ClassFile.h"
#include "ui/document/Actions.h"
#include "ui/window/MainWindow.h"
#include "ui/window/Theme.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QProcess>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>

#include <algorithm>
#include <cstdio>

#include "core/base/Tr.h"
#include "core/view/DropText.h"
#include "tests/support/Views.h"
#include <sys/resource.h>

using namespace fairteams;

namespace {

constexpr int runs = 9;

/// The window as main() sets it up, with its classes and settings in the folder.
struct Program {
    explicit Program(const QDir& home)
        : settings(home.filePath("settings.ini"), QSettings::IniFormat)
        , window(desktopSurroundings(home.filePath("classes"), &settings, false))
    {
        window.reopenLastClass();
        window.show();
        if (!QTest::qWaitForWindowExposed(&window))
            qFatal("The window did not appear.");
        paint();
    }

    /// The first pass lays out, which asks for the painting that the second does.
    static void paint()
    {
        QCoreApplication::processEvents();
        QCoreApplication::processEvents();
    }

    QSettings settings;
    MainWindow window;
};

ActivityView ratedClass(int people, int teams)
{
    Random random = Random::seeded(1);
    ActivityView data;
    for (int number = 1; number <= people; ++number) {
        ImportedRow person;
        person.name = QStringLiteral("Player %1").arg(number);
        person.rating = Rating::whole(1 + random.below(10));
        testing::enrol(data.roster, person);
    }
    data.options.teamCount = teams;
    return data;
}

Plan planFor(const ActivityView& data, int seed)
{
    Random random = Random::seeded(seed);
    Progress progress;
    return draw(requestFor(data, false, false), random, progress)->plan;
}

bool report(const char* label, double value, double target, const char* unit)
{
    std::printf("%-58s %5.0f %s (target %.0f)\n", label, value, unit, target);
    return value <= target;
}

template <typename Work>
double millisecondsOf(Work work)
{
    QElapsedTimer clock;
    clock.start();
    work();
    return static_cast<double>(clock.nsecsElapsed()) / 1e6;
}

template <typename Work>
double slowestOf(Work work)
{
    double slowest = 0;
    for (int run = 0; run < runs; ++run)
        slowest = std::max(slowest, millisecondsOf([&] { work(run); }));
    return slowest;
}

bool measureManyCards()
{
    const QTemporaryDir home;
    Program program(home.path());
    Document& document = program.window.document();
    document.reset(testing::asClass(ratedClass(1000, 100)));
    Program::paint();
    std::vector<Plan> plans(runs);
    for (int run = 0; run < runs; ++run)
        plans[run] = planFor(document.unfiltered(), run);

    const double cards = slowestOf([&](int run) {
        document.edit("Draw", [&](Class& whole, ActivityId open) { adoptPlan(whole, open, plans[run]); });
        Program::paint();
    });
    const double move = slowestOf([&](int run) {
        movePeople(document, 0, {document.unfiltered().plan.rounds[0].teams[run % 2].front()}, 1 - run % 2);
        Program::paint();
    });
    const bool cardsInTime = report("1,000 people in 100 teams: from the result to the cards", cards, 200, "ms");
    return report("1,000 people in 100 teams: a move", move, 50, "ms") && cardsInTime;
}

/// The median of many runs, since these are quick and a shared core makes single ones stray.
template <typename Work>
double medianOf(Work work)
{
    std::vector<double> times(41);
    for (int run = 0; run < count(times); ++run)
        times[run] = millisecondsOf([&] { work(run); });
    std::ranges::sort(times);
    return times[times.size() / 2];
}

/// A saved class with three more columns, three activities, rules and teams.
void measureEditing(int people)
{
    const QTemporaryDir home;
    QByteArray table = "Name,Rating,Maths,Gender,Site\n";
    for (int number = 1; number <= people; ++number)
        table += QString("Player %1 Lee,%2,%3,%4,Site %5\n")
                     .arg(number)
                     .arg(number * 7 % 10)
                     .arg(number * 13 % 100)
                     .arg(number % 2 == 0 ? "F" : "M")
                     .arg(number % 5)
                     .toUtf8();
    const QString path = home.filePath("class.fairteams");
    const QString cli = QCoreApplication::applicationDirPath() + "/fairteams-cli";
    QProcess maker;
    maker.setStandardOutputFile(QProcess::nullDevice());
    maker.start(cli, {"read", "-", "--save", path});
    maker.write(table);
    maker.closeWriteChannel();
    maker.waitForFinished();
    for (const char* name : {"Football", "Maths"})
        QProcess::execute(cli, {"activity", path, name, "--size", "6", "--apart", "Player 1 Lee, Player 2 Lee"});

    Program program(home.path());
    program.window.openFile(path);
    Document& document = program.window.document();
    for (const int activity : {3, 2}) {
        document.openActivity(ActivityId{activity});
        program.window.draws().create();
        program.window.draws().job().finishNow();
    }
    Program::paint();
    const People first = document.shown().plan.rounds[0].teams[0];
    const double move = medianOf([&](int run) {
        movePeople(document, 0, {first.front()}, 1 - run % 2);
        Program::paint();
    });
    auto* list = program.window.findChild<QWidget*>("listEditor");
    const double key = medianOf([&](int /*run*/) {
        QTest::keyClick(list, Qt::Key_A);
        Program::paint();
    });
    auto whole = document.whole();
    Revision revision;
    const double save = medianOf([&](int run) {
        whole.name = QString::number(run);
        revision = *saveClass(home.filePath("saved.fairteams"), whole, revision);
    });
    std::printf("%5d people, medians: a key %.1f ms, a move %.1f ms, a save %.1f ms\n", people, key, move, save);
}

bool measureByHand()
{
    const QTemporaryDir home;
    Program program(home.path());
    Document& document = program.window.document();
    ActivityView data = ratedClass(1500, 250);
    data.plan = planFor(data, 1);
    document.reset(testing::asClass(data));
    Program::paint();

    const PersonId mover = data.plan.rounds[0].teams[0].front();
    const double move = medianOf([&](int run) {
        movePeople(document, 0, {mover}, 1 - run % 2);
        Program::paint();
    });
    const double preview = medianOf(
        [&](int run) { dropTextFor(document.whole(), document.shown(), 0, {mover}, 2 + run, PersonId::None); });
    const double swap = slowestOf([&](int /*run*/) {
        program.window.findChild<QAction*>("suggestSwap")->trigger();
        Program::paint();
    });
    const double add = medianOf([&](int /*run*/) {
        addTeam(document);
        Program::paint();
    });

    bool inTime = report("1,500 people in 250 teams: a move", move, 16, "ms");
    inTime &= report("1,500 people in 250 teams: a drag's preview", preview, 16, "ms");
    inTime &= report("1,500 people in 250 teams: adding a team", add, 16, "ms");
    inTime &= report("1,500 people in 250 teams: Suggest a swap", swap, 100, "ms");
    return inTime;
}

/// Starts this program again, as a user would start Fair Teams, and waits until it has painted the class.
bool measureStart()
{
    const QTemporaryDir home;
    ActivityView data = ratedClass(30, 5);
    data.name = "7B";
    data.history.on = true;
    for (int week = 0; week < 52; ++week) {
        data.plan = planFor(data, week);
        testing::remember(data, QDate::currentDate().addDays(7 * (week - 52)));
    }
    if (!saveClass(home.filePath("7B.fairteams"), testing::asClass(data), {}))
        qFatal("The class could not be saved.");
    Program(home.path()).window.openFile(home.filePath("7B.fairteams"));

    const double start = slowestOf([&](int) {
        if (QProcess::execute(QCoreApplication::applicationFilePath(), {home.path()}) != 0)
            qFatal("The class did not open.");
    });
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    const bool inTime = report("30 people, 52 past draws: start, paint and quit", start, 500, "ms");
    return report("30 people, 52 past draws: peak memory", usage.ru_maxrss * 1024 / 1e6, 100, "MB") && inTime;
}

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    installEnglishPlurals();
    applyTheme(Theme::Light);
    if (const QStringList arguments = QApplication::arguments(); arguments.size() > 1) {
        Program program(arguments[1]);
        while (program.window.isOpeningClass())
            QCoreApplication::processEvents();
        Program::paint();
        return program.window.document().whole().history.draws.size() == 52 ? 0 : 1;
    }
    std::printf("Wall time, the slowest of %d runs, on the platform %s\n", runs,
                qPrintable(QApplication::platformName()));
    // First, since a child's peak memory counts what its parent held when it was started.
    const bool start = measureStart();
    for (const int people : {30, 300, 1500})
        measureEditing(people);
    const bool byHand = measureByHand();
    return measureManyCards() && start && byHand ? 0 : 1;
}
