// Plans workshops, checks each plan by plain counting, and prints CPU times. It fails if a target is missed.
//   bench-rounds [SEEDS]         the targets, and our repeat-free rounds beside the published ones
//   bench-rounds SEEDS targets   the targets alone
#include "core/model/Limits.h"
#include "core/plan/meetings/Repeats.h"
#include "tests/support/Workshop.h"

#include <QCoreApplication>
#include <QTextStream>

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
            const double ms = 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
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
        return isWhole(plan, request) && findRepeats(plan, request.roster, {}).cost == 180 && mostMeetings(plan) < 6;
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

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    const int seeds = arguments.value(1, "10").toInt();
    if (seeds < 1 || arguments.value(2, "targets") != u"targets") {
        QTextStream(stderr) << "Usage: bench-rounds [SEEDS [targets]]\n";
        return 2;
    }
    printRow("Target", {"plans", "good", "mean ms", "worst ms", "peak MB"});
    const bool meetsWorkshops = meetsTargets(workshopTargets(), seeds);
    const bool meetsDesigns = meetsTargets(designTargets(), seeds);
    if (arguments.size() < 3)
        compareWithRecords(seeds);
    return meetsWorkshops && meetsDesigns ? 0 : 1;
}
