// Compares how often each pair shares a team with a full count of the best splits, for classes of 24 to 40.
//   bench-chances [CLASSES [DRAWS]]   that, beside a control that picks from the count with exactly equal chances
//   bench-chances times [CLASSES]     the CPU time of one draw of each class, whether or not it can be counted
#include "tests/support/FullCount.h"

#include <QCoreApplication>

#include "tests/support/CpuTime.h"
#include <array>
#include <cstdio>
#include <ctime>

using namespace fairteams;
using namespace fairteams::testing;

namespace {

/// Team sizes take turns. Half of the classes have rules, a third a mixed column, and a quarter a tolerance.
PlainClass anyClass(int size, Random& random)
{
    struct Scale {
        int lowest;
        int highest;
        int milliPerStep;
    };
    constexpr std::array<Scale, 4> scales{{{1, 5, 1000}, {1, 10, 1000}, {30, 95, 100}, {20, 100, 1000}}};
    const Scale scale = scales.at(random.below(count(scales)));
    const bool isMixed = random.below(3) == 0;
    int people = 24 + random.below(17);
    if (isMixed || random.below(2) == 0)
        people = people - people % size + (people - people % size < 24 ? size : 0);
    PlainClass made{{}, (people + size - 1) / size, scale.milliPerStep, random.below(4) == 0 ? 1 + random.below(2) : 0};
    made.teams = size == 3 ? people / size : made.teams;
    for (int person = 0; person < people; ++person) {
        made.ratings.push_back(scale.lowest + random.below(scale.highest - scale.lowest + 1));
        if (isMixed)
            made.column += random.below(2) == 0 ? u'f' : u'm';
    }
    if (random.below(2) == 0) {
        made.together = {{0, 1}};
        made.apart = {{2, 3}, {4, 5}, {5, 6}};
    }
    return made;
}

QByteArray nameOf(const PlainClass& made)
{
    return QStringLiteral("%1 in %2, to %3%4%5%6")
        .arg(made.people())
        .arg(made.teams)
        .arg(std::ranges::max(made.ratings) * made.milliPerStep / 1000.0)
        .arg(made.apart.empty() ? "" : ", rules", made.column.isEmpty() ? "" : ", mixed",
             made.tolerance > 0 ? ", tolerance" : "")
        .toUtf8();
}

/// Ours, and the control's.
std::pair<PairErrors, PairErrors> compare(const PlainClass& made, const FullCount& truth, int draws)
{
    const Scenario scenario = made.scenario();
    int exact = 0;
    const std::clock_t start = std::clock();
    const PairErrors ours = pairErrors(truth, made.people(), draws, [&](int seed) {
        const Result<Round> round = scenario.drawn(seed);
        exact += round->equalChances ? 1 : 0;
        return teamsOfPeople(scenario, round->split);
    });
    const double ms = msSince(start) / draws;
    Random random = Random::seeded(1);
    const PairErrors control = pairErrors(truth, made.people(), draws, [&](int) { return truth.pick(random); });
    std::printf("%-42s %9.4g %5d%% %6.1f %7.1f %7.1f %7.1f %7.1f %8d\n", nameOf(made).constData(), truth.splits(),
                100 * exact / draws, ms, ours.points, control.points, ours.deviations, control.deviations,
                ours.notBest);
    std::fflush(stdout);
    return {ours, control};
}

int compareChances(int classes, int draws)
{
    constexpr qint64 effort = 400'000'000;
    constexpr double mostDeviations = 5.5;
    std::printf("%-42s %9s %6s %6s %7s %7s %7s %7s %8s\n", "People in teams, ratings", "splits", "exact", "ms",
                "points", "control", "sigmas", "control", "not best");
    std::array<PairErrors, 2> worst{};
    int skipped = 0;
    Random random = Random::seeded(1);
    for (int done = 0; done <= classes;) {
        const PlainClass made = done == 0 ? classOf28() : anyClass(3 + done % 6, random);
        const FullCount truth(made, effort);
        ++(truth.splits() > 0 ? done : skipped);
        if (truth.splits() == 0)
            continue;
        const auto [ours, control] = compare(made, truth, draws);
        for (const auto& [all, one] : {std::pair(&worst.front(), ours), std::pair(&worst.back(), control)})
            *all = {qMax(all->points, one.points), qMax(all->deviations, one.deviations), all->notBest + one.notBest};
    }
    std::printf("Worst pair in %d draws: %.1f points (control %.1f), %.1f standard deviations (control %.1f).\n", draws,
                worst[0].points, worst[1].points, worst[0].deviations, worst[1].deviations);
    std::printf("%d draws were not best. %d more classes were too large to count.\n", worst[0].notBest, skipped);
    return worst[0].deviations <= mostDeviations && worst[0].notBest == 0 ? 0 : 1;
}

int measureTimes(int classes)
{
    Random random = Random::seeded(2);
    std::vector<double> times;
    int proven = 0;
    int exact = 0;
    for (int at = 0; at < classes; ++at) {
        const PlainClass made = at == 0 ? classOf33() : anyClass(3 + at % 6, random);
        const Scenario scenario = made.scenario();
        const std::clock_t start = std::clock();
        const Result<Round> round = scenario.drawn(at);
        times.push_back(msSince(start));
        proven += round->spreadProven ? 1 : 0;
        exact += round->equalChances ? 1 : 0;
        if (at == 0 || times.back() > 16)
            std::printf("%-42s %6.1f ms%s\n", nameOf(made).constData(), times.back(),
                        round->spreadProven ? "" : ", not proven");
    }
    std::ranges::sort(times);
    std::printf("%d classes: %d proven, %d exact; median %.1f ms, %.1f%% within 16 ms, slowest %.0f ms\n", classes,
                proven, exact, times[classes / 2],
                100.0 * static_cast<double>(std::ranges::upper_bound(times, 16.0) - times.begin()) / classes,
                times.back());
    return 0;
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    const int second = qMax(1, arguments.value(2, "1000").toInt());
    return arguments.value(1) == u"times" ? measureTimes(second)
                                          : compareChances(arguments.value(1, "30").toInt(), second);
}
