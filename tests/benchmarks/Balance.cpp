// Prints one JSON line of measurements for each roster; balance.py makes the report.
//   bench-balance cases FILE SEEDS | bench-balance large PEOPLE TOP_MILLI STEP_MILLI | bench-balance undecided
#include "core/objective/Judge.h"
#include "tests/support/Draws.h"

#include <QCoreApplication>

#include "tests/support/CpuTime.h"
#include <cstdio>
#include <ctime>

using namespace fairteams;
using testing::Scenario;

namespace {

/// Whether rules hold, and sizes differ by at most one.
bool isValid(const Verdict& verdict)
{
    const auto [smallest, largest] = std::ranges::minmax(verdict.teams, {}, &TeamFigures::size);
    return verdict.brokenRules.empty() && largest.size - smallest.size <= 1;
}

template <typename Method>
QJsonArray measure(const Scenario& scenario, int seeds, Method method)
{
    QJsonArray runs;
    for (int seed = 1; seed <= seeds; ++seed) {
        const std::clock_t start = std::clock();
        const Result<Round> round = method(seed);
        QJsonObject run{{"ms", msSince(start)}};
        if (round) {
            const Verdict verdict = judge(scenario, round->split);
            run["valid"] = isValid(verdict);
            run["spread"] = verdict.spread.value_or(Rating()).toDouble();
            run["proven"] = verdict.best;
            run["exact"] = round->equalChances;
        } else {
            run["undecided"] = round.problem().kind == ProblemKind::Undecided;
        }
        runs += run;
    }
    return runs;
}

void report(const QString& id, const Scenario& scenario, int seeds, bool withDealer)
{
    QJsonObject line{{"id", id}, {"ours", measure(scenario, seeds, [&](int seed) { return scenario.drawn(seed); })}};
    line["greedy"] = measure(scenario, withDealer ? seeds : 0, [&](int seed) {
        Random random = Random::seeded(seed);
        Round round;
        round.split = testing::dealGreedily(scenario, random);
        return round;
    });
    std::puts(QJsonDocument(line).toJson(QJsonDocument::Compact).constData());
}

/// Teams of ten, and a rule for every ten people: one in four keeps a pair together.
Scenario largeRoster(int people, int top, int step)
{
    Random random = Random::seeded(1);
    Scenario scenario = Scenario::unrated(people, people / 10);
    for (Participant& person : scenario.roster.people)
        person.rating = Rating{qint64{step} * (1 + random.below(top / step))};
    const std::vector<int> order = random.permutation(people);
    for (int rule = 0; rule < people / 10; ++rule)
        scenario.rule(rule % 4 == 0 ? RuleKind::Together : RuleKind::Apart, {order[2 * rule], order[2 * rule + 1]});
    return scenario;
}

/// Half of all pairs are kept apart, with a few teams too few: far beyond what any known method can decide.
Scenario hardRules()
{
    constexpr int people = 190;
    Random random = Random::seeded(1);
    Scenario scenario = Scenario::unrated(people, 20);
    for (int a = 0; a < people; ++a) {
        for (int b = 0; b < a; ++b) {
            if (random.below(2) == 0)
                scenario.apart({a, b});
        }
    }
    return scenario;
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    const QString job = arguments.value(1);
    if (job == u"cases") {
        for (const testing::BalanceCase& each : testing::readBalanceCases(arguments.value(2)))
            report(each.id, each.scenario, arguments.value(3).toInt(), true);
    } else if (job == u"large") {
        report(job, largeRoster(arguments.value(2).toInt(), arguments.value(3).toInt(), arguments.value(4).toInt()), 5,
               false);
    } else if (job == u"undecided") {
        report(job, hardRules(), 1, false);
    } else {
        return 2;
    }
    return 0;
}
