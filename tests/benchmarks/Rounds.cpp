// Plans workshops, checks each plan by plain counting, and prints CPU times. It fails if a target is missed.
//   bench-rounds [SEEDS]         the targets, and our repeat-free rounds beside the published ones
//   bench-rounds SEEDS targets   the targets alone
//   bench-rounds SEEDS sides     repeats under side conditions
//   bench-rounds SEEDS large     large plans, beside a tenth of their people
#include "core/base/Limits.h"
#include "core/plan/meetings/Repeats.h"
#include "core/plan/repair/Replan.h"
#include "tests/support/RoundChoice.h"
#include "tests/support/Workshop.h"

#include <QCoreApplication>
#include <QTextStream>

#include "tests/support/CpuTime.h"
#include "tests/support/Views.h"
#include <ctime>
#include <functional>
#include <sys/resource.h>

using namespace fairteams;
using namespace fairteams::testing;

namespace {

using Check = std::function<bool(const Plan&, const DrawRequest&)>;

struct Target {
    QString name;
    std::vector<DrawRequest> requests;
    Check check = isRepeatFree;
    double mostMs = 2000;
};

struct Runs {
    int plans = 0;
    int good = 0;
    double meanMs = 0;
    double worstMs = 0;
};

Runs run(const Target& target, int seeds)
{
    Runs runs{seeds * count(target.requests)};
    for (const DrawRequest& request : target.requests) {
        for (int seed = 1; seed <= seeds; ++seed) {
            const std::clock_t start = std::clock();
            const Result<Draw> result = drawSeeded(request, seed);
            const double ms = msSince(start);
            runs.good += result && target.check(result->plan, request) ? 1 : 0;
            runs.meanMs += ms / runs.plans;
            runs.worstMs = std::max(runs.worstMs, ms);
        }
    }
    return runs;
}

/// Of the whole process so far.
int peakMegabytes()
{
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return static_cast<int>(usage.ru_maxrss / 1024);
}

void printRow(const QString& name, const QVariantList& cells)
{
    QTextStream out(stdout);
    out << name.leftJustified(44);
    for (const QVariant& cell : cells)
        out << cell.toString().rightJustified(11);
    out << Qt::endl;
}

std::vector<Target> designTargets()
{
    std::vector<Target> targets;
    Target fewer{"The same with fewer rounds", {}};
    Target oneShort{"All of those, one person short", {}};
    for (const auto& [teams, size, rounds] : classicCases) {
        targets.push_back(
            {QStringLiteral("%1x%2x%3").arg(teams).arg(size).arg(rounds), {workshop(teams * size, teams, rounds)}});
        for (int some = 2; some <= rounds; ++some) {
            if (some < rounds)
                fewer.requests.push_back(workshop(teams * size, teams, some));
            oneShort.requests.push_back(workshop(teams * size - 1, teams, some));
        }
    }
    Target pairs{"4 to 50 people in pairs, n-1 rounds", {}};
    for (int people = 4; people - 1 <= limits::maxRounds; people += 2) {
        pairs.requests.push_back(workshop(people, people / 2, people - 1));
        for (int some = 2; some < people; ++some) {
            if (some < people - 1)
                fewer.requests.push_back(workshop(people, people / 2, some));
            oneShort.requests.push_back(workshop(people - 1, people / 2, some));
        }
    }
    targets.insert(targets.end(), {pairs, fewer, oneShort});
    return targets;
}

std::vector<Target> workshopTargets()
{
    DrawRequest hosted = workshop(60, 10, 4, 10);
    hosted.options.hosts = true;
    DrawRequest withRules = hosted;
    for (int rule = 0; rule < 5; ++rule)
        addRule(withRules, RuleKind::Apart, {rule * 7, rule * 7 + 11});
    DrawRequest stations = workshop(6, 3, 3);
    stations.options.stations = true;

    const Check isHosted = [](const Plan& plan, const DrawRequest& request) {
        return isRepeatFree(plan, request) && hostsStay(plan, request.roster);
    };
    const Check sitsOutOnce = [](const Plan& plan, const DrawRequest& request) {
        return isWhole(plan, request) && benchTurns(plan, request.roster) == std::pair(1, 1);
    };
    const Check visitsAll = [](const Plan& plan, const DrawRequest& request) {
        return isRepeatFree(plan, request) && earlyReturns(plan, request.roster) == 0;
    };
    const Check meetsBound = [](const Plan& plan, const DrawRequest& request) {
        return isWhole(plan, request) && repeatsOf(plan, request.roster, {}).cost == 180 && mostMeetings(plan) < 6;
    };
    return {{"60 people with 10 hosts, 4 rounds", {hosted}, isHosted, 200},
            {"The same with five apart rules", {withRules}, isHosted, 200},
            {"8 players in 2 teams of 3, 4 rounds", {benchedWorkshop(8, 3, 4)}, sitsOutOnce},
            {"6 people at 3 stations, 3 rounds", {stations}, visitsAll},
            {"4x7x6 at the bound of 180", {workshop(28, 4, 6)}, meetsBound},
            {"1,000 people at 125 tables, 10 rounds", {workshop(1000, 125, 10)}}};
}

bool meetsTargets(const std::vector<Target>& targets, int seeds)
{
    constexpr int mostMegabytes = 200;
    bool meetsAll = true;
    for (const Target& target : targets) {
        const Runs runs = run(target, seeds);
        const bool isMet = runs.good == runs.plans && runs.worstMs <= target.mostMs && peakMegabytes() <= mostMegabytes;
        printRow(target.name, {runs.plans, runs.good, qRound(runs.meanMs), qRound(runs.worstMs), peakMegabytes(),
                               isMet ? "met" : "MISSED"});
        meetsAll = meetsAll && isMet;
    }
    return meetsAll;
}

/// Goes down from the published number of rounds to the most that every seed plans without a repeat.
void compareWithRecord(int teams, int size, int published, int seeds)
{
    const auto runFor = [&](int rounds) { return run({{}, {workshop(teams * size, teams, rounds)}}, seeds); };
    const Runs atRecord = runFor(published);
    int ours = published;
    Runs runs = atRecord;
    while (runs.good < runs.plans && ours > 1)
        runs = runFor(--ours);
    printRow(QStringLiteral("%1 teams of %2").arg(teams).arg(size),
             {published, ours, qRound(runs.worstMs), atRecord.good, qRound(atRecord.worstMs),
              ours < published ? "missed" : "equal"});
}

void compareWithRecords(int seeds)
{
    // From 4 teams and from teams of 3 on. Small cases: OEIS A107431. Others: Miller, Valkov and Abel, Symmetry 18(2).
    const std::vector<std::vector<int>> published{
        {4, 5}, {7, 5, 6}, {8, 7, 6, 3}, {10, 9, 7, 7, 8}, {11, 10, 8, 8, 8, 9}, {13, 11, 9, 9}, {14, 13, 9, 7}};
    printRow({}, {});
    printRow("Repeat-free rounds", {"published", "ours", "worst ms", "seeds at", "worst ms"});
    printRow({}, {"", "", "", "published", "there"});
    for (int row = 0; row < count(published); ++row) {
        for (int column = 0; column < count(published[row]); ++column)
            compareWithRecord(4 + row, 3 + column, published[row][column], seeds);
    }
}

DrawRequest withPair(int people, int teams, int rounds)
{
    DrawRequest request = workshop(people, teams, rounds);
    addRule(request, RuleKind::Together, {0, 1});
    return request;
}

using SideCase = std::tuple<QString, DrawRequest, int>;

/// Teams of four with marks from 3 to 9.5. The target is what a tabu search over the list of best splits reaches.
SideCase withMarks(const QString& name, int teams, int rounds, bool mixed)
{
    Random random = Random::seeded(1);
    PlainClass made{{}, teams, 100};
    for (int person = 0; person < 4 * teams; ++person) {
        made.ratings.push_back(30 + random.below(66));
        if (mixed)
            made.column += person % 2 == 0 ? u'm' : u'f';
    }
    if (mixed)
        made.apart = {{0, 1}, {2, 3}, {4, 5}};
    const Scenario scenario = made.scenario();
    DrawRequest request;
    std::tie(request.roster, request.rules, request.options) =
        std::tie(scenario.roster, scenario.rules, scenario.options);
    request.options.rounds = rounds;
    return {name, request, fewestRepeatsByChoosingRounds(made, rounds, random)};
}

bool meetsSideConditions(int seeds)
{
    DrawRequest hosted = workshop(60, 10, 5, 10);
    hosted.options.hosts = true;
    addMixedColumn(hosted, "Gender", 2);
    addMixedColumn(hosted, "Department", 5);
    for (const int person : {12, 25, 38})
        addRule(hosted, RuleKind::Apart, {person, person + 11});
    const std::vector<SideCase> cases{{"49 in 7 teams, a pair, 7 rounds", withPair(49, 7, 7), 30},
                                      {"49 in 7 teams, a pair, 5 rounds", withPair(49, 7, 5), 12},
                                      {"64 in 8 teams, a pair, 6 rounds", withPair(64, 8, 6), 20},
                                      withMarks("28 in 7, marks, gender, rules, 5 rounds", 7, 5, true),
                                      withMarks("24 in 6, marks, 4 rounds", 6, 4, false),
                                      withMarks("28 in 7, marks, 4 rounds", 7, 4, false),
                                      {"60 with 10 hosts, columns, rules, 5 rounds", hosted, 0},
                                      {"8x4x10", workshop(32, 8, 10), 0},
                                      {"10x5x9", workshop(50, 10, 9), 0}};
    printRow("Repeats", {"target", "fewest", "most", "seeds met", "worst ms"});
    bool meetsAll = true;
    for (const auto& [name, request, target] : cases) {
        std::vector<qint64> repeats;
        const Check countRepeats = [&, most = target](const Plan& plan, const DrawRequest& asked) {
            repeats.push_back(repeatsOf(plan, asked.roster, asked.rules).cost);
            return isWhole(plan, asked) && repeats.back() <= most;
        };
        const Runs runs = run({name, {request}, countRepeats}, seeds);
        printRow(name, {target, std::ranges::min(repeats), std::ranges::max(repeats), runs.good, qRound(runs.worstMs)});
        meetsAll = meetsAll && runs.good == runs.plans;
    }
    return meetsAll;
}

double msOfTwoTeams(int people, int seeds)
{
    DrawRequest request = workshop(people, 2, 3);
    Random random = Random::seeded(1);
    rateByChance(request, 10, random);
    return run({{}, {request}, isWhole}, seeds).worstMs;
}

/// One in a hundred does not come, and as many walk in.
double msOfReplanning(int people, int seeds)
{
    ActivityView data = workshop(people, people / 10, 50);
    Random random = Random::seeded(1);
    for (int round = 0; round < data.options.rounds; ++round) {
        std::vector<People>& teams = data.plan.rounds.emplace_back().teams;
        teams.resize(people / 10);
        for (int seat = 0; const int person : random.permutation(people))
            teams[seat++ / 10].push_back(data.roster.people[person].id);
    }
    for (int person = 0; person < people; person += 100)
        data.roster.people[person].attendance = Attendance::Absent;
    for (int walkIn = 0; walkIn < people / 200; ++walkIn)
        enrol(data.roster, {.name = QStringLiteral("Walk-in %1").arg(walkIn)});
    double worst = 0;
    for (int seed = 0; seed < seeds; ++seed) {
        const std::clock_t start = std::clock();
        replanGently(data, random, Progress());
        worst = std::max(worst, msSince(start));
    }
    return worst;
}

double msOfEverything(int people, int seeds)
{
    DrawRequest request = workshop(people, people / 8, 10, people / 8);
    Random random = Random::seeded(1);
    rateByChance(request, 10, random);
    for (const int values : {2, 3, 7})
        addMixedColumn(request, QStringLiteral("Column %1").arg(values), values);
    const Plan past = drawSeeded(request, 1)->plan;
    for (const Split& round : past.rounds)
        request.history.draws.push_back({QDate(2026, 9, 1), {.rounds = {round}}, {}});
    request.history.on = request.options.hosts = request.options.stations = true;
    request.options.rounds = 50;
    return run({{}, {request}, isWhole}, seeds).worstMs;
}

bool meetsLargeTargets(int seeds)
{
    constexpr int mostTimesATenth = 15;
    printRow("Large plans", {"target ms", "worst ms", "a tenth"});
    bool meetsAll = true;
    for (const auto& [name, measure, people, target] :
         {std::tuple("10,000 rated people, 2 teams, 3 rounds", &msOfTwoTeams, 10'000, 1'500),
          {"Few changes, 10,000 people, 50 rounds", &msOfReplanning, 10'000, 3'000},
          {"200 people, 50 rounds, everything", &msOfEverything, 200, 2'000}}) {
        const double ms = measure(people, seeds);
        const double tenth = people > 200 ? measure(people / 10, seeds) : ms;
        const bool isMet = ms <= target && ms <= mostTimesATenth * tenth;
        printRow(name,
                 {target, qRound(ms), people > 200 ? QVariant(qRound(tenth)) : QVariant(), isMet ? "met" : "MISSED"});
        meetsAll = meetsAll && isMet;
    }
    return meetsAll;
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    const int seeds = arguments.value(1, "10").toInt();
    const QString part = arguments.value(2, "targets");
    if (seeds < 1 || !QStringList{"targets", "sides", "large"}.contains(part)) {
        QTextStream(stderr) << "Usage: bench-rounds [SEEDS [targets|sides|large]]\n";
        return 2;
    }
    if (part != u"targets")
        return (part == u"sides" ? meetsSideConditions(seeds) : meetsLargeTargets(seeds)) ? 0 : 1;
    printRow("Target", {"plans", "good", "mean ms", "worst ms", "peak MB"});
    const bool meetsWorkshops = meetsTargets(workshopTargets(), seeds);
    const bool meetsDesigns = meetsTargets(designTargets(), seeds);
    if (arguments.size() < 3)
        compareWithRecords(seeds);
    return meetsWorkshops && meetsDesigns ? 0 : 1;
}
