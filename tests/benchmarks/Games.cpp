// Plans doubles and leagues, checks each plan by plain counting, and prints CPU times. It fails if a target is missed.
//   bench-games [SEEDS]
#include "core/plan/games/League.h"
#include "tests/support/Matches.h"

#include <QCoreApplication>
#include <QTextStream>

#include "tests/support/CpuTime.h"
#include <ctime>
#include <functional>
#include <numeric>

using namespace fairteams;
using namespace fairteams::testing;

namespace {

constexpr double mostMs = 1000;

struct Target {
    QString name;
    std::vector<DrawRequest> requests;
    std::function<bool(const MatchCount&)> check;
    bool required = true;
};

bool isVaried(const MatchCount& counted)
{
    return MatchCount::most(counted.partners) == 1 && MatchCount::most(counted.opponents) <= 2;
}

std::vector<Target> targets()
{
    std::vector<Target> list;
    for (const int people : {8, 12, 13, 16, 20, 9, 17, 21, 24, 25, 28}) {
        const int rounds = people - 1 + people % 2;
        list.push_back({QStringLiteral("%1 players, all %2 rounds").arg(people).arg(rounds),
                        {doublesFor(people, rounds), doublesFor(people, rounds, 0, true)},
                        [=](const MatchCount& counted) { return counted.isWhist(people); },
                        people <= 20});
    }
    for (const int people : {8, 12, 13, 16, 20}) {
        list.push_back({QStringLiteral("%1 players, each smaller number of rounds").arg(people), {}, isVaried});
        for (int rounds = 2; rounds < people - 1 + people % 2; ++rounds)
            list.back().requests.push_back(doublesFor(people, rounds, 0, true));
    }
    list.push_back({"10 players, 2 courts, 5 rounds", {doublesFor(10, 5, 2, true)}, [](const MatchCount& counted) {
                        return isVaried(counted) && counted.sitOuts.size() == 10;
                    }});
    list.push_back({"30 players, 6 courts, 8 rounds", {doublesFor(30, 8, 6, true)}, isVaried});
    list.push_back({"200 players, 10 rounds", {doublesFor(200, 10, 0, true)}, isVaried});
    return list;
}

bool run(const Target& target, int seeds, QTextStream& out)
{
    const int plans = seeds * count(target.requests);
    int good = 0;
    double totalMs = 0;
    double worstMs = 0;
    std::vector<double> gaps;
    for (const DrawRequest& request : target.requests) {
        for (int seed = 1; seed <= seeds; ++seed) {
            const std::clock_t start = std::clock();
            const Result<Draw> result = drawSeeded(request, seed);
            const double ms = msSince(start);
            totalMs += ms;
            worstMs = std::max(worstMs, ms);
            good += result && target.check(MatchCount(result->plan)) ? 1 : 0;
            if (result && request.roster.hasRatings())
                gaps.push_back(meanGap(result->plan, request.roster));
        }
    }
    const bool met = good == plans && worstMs <= mostMs;
    out << QString::asprintf("%-44s %4d of %4d  mean %4.0f ms  worst %4.0f ms  gap %.2f  %s", qPrintable(target.name),
                             good, plans, totalMs / plans, worstMs,
                             std::accumulate(gaps.begin(), gaps.end(), 0.0) / count(gaps),
                             !target.required ? "(no target)"
                             : met            ? "ok"
                                              : "MISSED")
        << Qt::endl;
    return met || !target.required;
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const int seeds = QCoreApplication::arguments().value(1, "10").toInt();
    QTextStream out(stdout);
    bool met = true;
    for (const Target& target : targets())
        met = run(target, seeds, out) && met;
    const std::clock_t start = std::clock();
    const Games league = leagueGames(50, {GameFormat::League, 10, true});
    out << QString::asprintf("League of 50 teams, twice, on 10 pitches: %d games in %.0f ms\n", count(league),
                             msSince(start));
    return met ? 0 : 1;
}
