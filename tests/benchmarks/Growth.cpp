// Times each feature of the window and of the command line at three sizes, each ten times the one before.
//   bench-growth [SEED [SMALLEST-CLASS]]

#include "core/base/Tr.h"
#include "tests/support/CommandLine.h"
#include "tests/support/CpuTime.h"
#include "tests/support/WindowDriver.h"
#include "ui/document/Actions.h"
#include "ui/output/print/SheetOutput.h"
#include "ui/window/Theme.h"

#include <cstdio>
#include <sys/resource.h>

using namespace fairteams;
using namespace fairteams::testing;

namespace {

/// The milliseconds of each feature at each size, in the order in which they were first measured.
class Timings
{
public:
    void add(const QString& feature, double ms)
    {
        if (!m_features.contains(feature))
            m_features += feature;
        m_times[feature].push_back(ms);
    }

    void print() const
    {
        for (const QString& feature : m_features) {
            std::printf("%-76s", qPrintable(feature.left(76)));
            for (const double ms : m_times.value(feature))
                std::printf(" %7.0f", ms);
            std::printf("\n");
        }
    }

private:
    QStringList m_features;
    QHash<QString, std::vector<double>> m_times;
};

/// A form's export, with a column for each kind of goal.
QByteArray tableOf(int people, Random& random)
{
    const auto nameOf = [](int number) { return QString("Ava%1 Lee").arg(number); };
    const int topics = std::clamp(people / 15, 4, 150);
    QString table = "Name,Email,Rating,Gender,Age,Site,Friend,Avoid,First,Second\n";
    for (int number = 1; number <= people; ++number) {
        const int first = random.below(topics);
        const QStringList cells{nameOf(number),
                                QString("ava%1@example.org").arg(number),
                                QString::number(1 + random.below(100)),
                                random.below(2) == 0 ? "F" : "M",
                                QString::number(20 + random.below(45)),
                                QString("Site %1").arg(number % 3),
                                nameOf(1 + (number + random.below(people - 1)) % people),
                                number % 10 == 0 ? nameOf(number - 1) : QString(),
                                QString("Topic %1").arg(first),
                                QString("Topic %1").arg((first + 1 + random.below(topics - 1)) % topics)};
        table += cells.join(u',') + u'\n';
    }
    return table.toUtf8();
}

double childrenMs()
{
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    return 1e3 * static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e3;
}

constexpr std::array commandLines{
    "read in.csv",
    "read in.csv --save class.fairteams",
    "split in.csv --size 5",
    "split in.csv --teams 4",
    "split in.csv --size 7 --leftover bench --balance average",
    "split in.csv --size 5 --mode equal",
    "split in.csv --size 5 --mode similar",
    "split in.csv --size 5 --mode random",
    "split in.csv --size 5 --split-strongest --tolerance auto",
    "split in.csv --size 5 --together Ava1,Ava2 --apart Ava3,Ava4 --pin Ava5=1,2",
    "split in.csv --size 5 --prefer-together Ava1,Ava2 --meet Ava3:Ava4",
    "split in.csv --size 5 --together Ava1,Ava2 --apart Ava1,Ava2 --break-rules",
    "split in.csv --size 5 --mix Gender",
    "split in.csv --size 5 --even Age",
    "split in.csv --size 5 --same Site",
    "split in.csv --size 5 --not-with Avoid",
    "split in.csv --size 5 --never-alone Gender",
    "split in.csv --size 5 --friends Friend",
    "split in.csv --choices First --choices Second --places *=5-25",
    "split in.csv --choices First --choices Second --places *=0-25 --rounds 2",
    "split in.csv --size 5 --rounds 3",
    "split in.csv --size 5 --rounds 3 --mode equal --stations",
    "split in.csv --size 3 --rounds 4 --matches",
    "split in.csv --teams 6 --league",
    "split in.csv --teams 4 --circuit Rope,Mat,Bar,Ball",
    "split in.csv --size 5 --mode equal --output teams.xlsx",
    "split teams.xlsx --saved",
    "split teams.xlsx --keep-teams --absent Ava1",
    "split in.csv --size 5 --mode equal --format csv --by-person",
    "split in.csv --size 5 --mode equal --format json",
    "activity class.fairteams Trios --size 3 --time 9:00",
    "activity class.fairteams Sixes --size 6 --join Trios --time 10:00",
    "activity class.fairteams Cafe --size 5 --rounds 2 --time 11:00",
    "split class.fairteams --agenda",
    "split class.fairteams --activity Cafe --remember",
};

void measureCommandLine(const QByteArray& table, Timings& timings)
{
    const QTemporaryDir folder;
    QFile file(folder.filePath("in.csv"));
    if (!file.open(QIODevice::WriteOnly) || file.write(table) < 0 || !file.flush())
        qFatal("The table could not be written.");
    for (const char* line : commandLines) {
        const double before = childrenMs();
        if (const CliRun run = runCli(line, {}, folder.path()); run.status != 0)
            qFatal("%s: %s", line, qPrintable(run.errors));
        timings.add(line, childrenMs() - before);
    }
}

/// One class in the window, which goes through every feature in turn.
class WindowRun
{
public:
    explicit WindowRun(Timings& timings)
        : m_timings(timings)
    {
    }

    void makeTeams(const QByteArray& table, int people)
    {
        time("paste a table", [&] { m_driver.pasteInto("listEditor", QString(table).replace(u',', u'\t')); });
        time("Create teams", [&] { m_driver.create(people / 5); });
        time("show the table", [&] { m_driver.find<QTabBar>("rosterViews")->setCurrentIndex(1); });
        time("show the list", [&] { m_driver.find<QTabBar>("rosterViews")->setCurrentIndex(0); });
        time("open + Rule", [&] { m_driver.addRule({}); });
        time("add a mixed column", [&] { m_driver.addRule("Girls and boys mixed"); });
        time("Shuffle again", [&] { m_driver.click("createButton"); });
    }

    void arrange()
    {
        Document& document = m_driver.window->document();
        const People first = m_driver.state().plan.rounds[0].teams[0];
        time("a move", [&] { movePeople(document, 0, {first.front()}, 1); });
        trigger("suggestSwap");
        trigger("undo");
        time("three absences", [&] {
            document.edit("Absent", [&](Class& whole, ActivityId) {
                for (const PersonId id : std::span(first).first(3))
                    whole.person(id)->attendance = Attendance::Absent;
            });
        });
        trigger("update");
        time("find a name", [&] { m_driver.find<QLineEdit>("findPerson")->setText("Ava12"); });
        m_driver.find<QLineEdit>("findPerson")->clear();
        trigger("hideRatings");
        m_driver.trigger("hideRatings");
    }

    void handOut()
    {
        trigger("copyText");
        trigger("present");
        m_driver.find("presenter")->close();
        m_driver.inDialog = [](QDialog& dialog) {
            dialog.show();
            paint();
            return false;
        };
        trigger("print");
        trigger("history");
        for (const char* action : {"exportCsv", "exportPeople", "export-xlsx"})
            time(action, [&] { m_driver.exported(action, action); });
        const Programme programme = m_driver.window->document().programme();
        for (const auto& [name, kind] :
             {std::pair("teams", SheetKind::Teams), std::pair("teacher", SheetKind::Teacher),
              std::pair("signs", SheetKind::Signs), std::pair("names", SheetKind::Names),
              std::pair("slips", SheetKind::Slips), std::pair("badges", SheetKind::Badges),
              std::pair("tents", SheetKind::Tents), std::pair("substitute", SheetKind::Substitute)}) {
            time(QString("PDF of %1").arg(name), [&, sheet = kind] {
                sheetPdf(sheetContent(programme, m_driver.state(), {sheet, Audience::Teacher}), {.kind = sheet});
            });
        }
    }

    void planAndPlay()
    {
        m_driver.chosenButton = 0;
        time("Play games", [&] { m_driver.click("playGames"); });
        time("a score", [&] { m_driver.click("firstPlus0"); });
        trigger("goToTeams");
        time("Another activity", [&] { m_driver.addActivity("Cafe", "9:00"); });
        changeOptions(m_driver.window->document(), "Rounds", [](SplitOptions& options) {
            options.by = SplitBy::TeamSize;
            options.teamSize = 5;
            options.rounds = 3;
        });
        time("three rounds", [&] { m_driver.click("createButton"); });
        time("by person", [&] { m_driver.find<QTabBar>("planViews")->setCurrentIndex(1); });
        time("who meets whom", [&] { m_driver.find<QTabBar>("planViews")->setCurrentIndex(2); });
        time("The day", [&] { m_driver.click("showDay"); });
        m_driver.typedAnswer = "Class";
        trigger("saveClass");
        time("close and open again", [&] { m_driver.restart(); });
    }

private:
    /// The first pass lays out, which asks for the painting that the second does.
    static void paint()
    {
        QCoreApplication::processEvents();
        QCoreApplication::processEvents();
    }

    void time(const QString& feature, const std::function<void()>& work)
    {
        paint();
        const std::clock_t start = std::clock();
        work();
        m_driver.awaitDraw();
        paint();
        m_timings.add("window: " + feature, msSince(start));
    }

    void trigger(const char* action)
    {
        time(action, [&] { m_driver.trigger(action); });
    }

    Timings& m_timings;
    WindowDriver m_driver;
};

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    installEnglishPlurals();
    applyTheme(Theme::Light);
    Random random = Random::seeded(QApplication::arguments().value(1, "1").toInt());
    const int smallest = QApplication::arguments().value(2, "30").toInt();
    Timings timings;
    for (const int people : {smallest, 10 * smallest, 100 * smallest}) {
        const QByteArray table = tableOf(people, random);
        measureCommandLine(table, timings);
        WindowRun run(timings);
        run.makeTeams(table, people);
        run.arrange();
        run.handOut();
        run.planAndPlay();
    }
    std::printf("Processor time in ms for %d, %d and %d people\n", smallest, 10 * smallest, 100 * smallest);
    timings.print();
}
