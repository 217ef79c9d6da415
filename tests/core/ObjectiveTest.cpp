#include "core/solve/optimise/SizeChoices.h"
#include "tests/support/AnyScenario.h"
#include "tests/support/BruteForce.h"
#include "tests/support/Suite.h"

#include <cmath>
#include <set>

using namespace fairteams;
using testing::BruteForce;
using testing::Scenario;

/// Holds every kind of term to its contract, on every split that keeps the rules of many seeded rosters.
class ObjectiveTest : public QObject
{
    Q_OBJECT

    using Check = std::function<bool(const Instance&, IncrementalCost&)>;

    static void forEverySplit(const Check& check)
    {
        int splits = 0;
        for (int seed = 0; seed < 1000; ++seed) {
            Random random = Random::seeded(seed);
            Scenario scenario = seed % 4 == 0 ? testing::fewUnitScenario(random) : testing::smallScenario(random);
            scenario.options.stations = seed % 3 == 0;
            scenario.planRounds = count(scenario.earlier);
            const People people = unplaced({}, scenario.roster);
            const Sizes sizes = *sizesFor(count(people), scenario.options);
            const Instance instance = compile(scenario, people, constraintsFor(scenario.rules, people), sizes);
            if (std::pow(instance.teams(), count(instance.units)) > 800)
                continue;
            IncrementalCost costs(instance, std::vector(instance.units.size(), noPlace));
            const bool held =
                BruteForce(scenario, sizes).forEachValid(scenario.rules, [&](const BruteForce::Places& places) {
                    for (int unit = 0; unit < count(instance.units); ++unit)
                        costs.move(unit, places[instance.units[unit].people.front()]);
                    ++splits;
                    return check(instance, costs);
                });
            QVERIFY2(held, QByteArray::number(seed));
        }
        QCOMPARE_GT(splits, 10'000);
    }

private slots:
    void noSplitIsBelowABound()
    {
        std::set<LineId> reached;
        forEverySplit([&](const Instance& instance, IncrementalCost& costs) {
            const Objective& objective = instance.objective;
            const Cost cost = costs.cost();
            bool holds = sizeFloor(instance) <= cost[sizeLevel];
            for (int level = firstGoalLevel; level <= objective.lastLevel(); ++level) {
                const qint64 floor = objective.floor(level, costs.sizes());
                holds = holds && floor <= cost[level];
                if (floor > 0 && floor == cost[level])
                    reached.insert(objective.lines[level].id);
            }
            if (!objective.spread.isOn())
                return holds;
            const StrengthBounds bounds = objective.spread.bounds(costs.sizes());
            const auto [weakest, strongest] = costs.strengthRange();
            return holds && weakest <= bounds.weakestAtMost && strongest >= bounds.strongestAtLeast;
        });
        for (const LineId id : {LineId::Leaders, LineId::Mix, LineId::Spread, LineId::Variance, LineId::Stations,
                                LineId::Repeats, LineId::Turns})
            QVERIFY(reached.contains(id));
    }

    void movesAddUpToTheCostsOfTheTeams()
    {
        forEverySplit([](const Instance& instance, IncrementalCost& costs) {
            const Objective& objective = instance.objective;
            Cost sum = objective.zeroCost();
            bool holds = true;
            for (int team = 0; team < instance.teams(); ++team) {
                const Cost before = sum;
                forEachKind(objective, [&](const auto& kind) {
                    kind.addTeamCost({team, costs.sizes()[team], costs.members(team)}, sum);
                });
                holds = holds && isWithin(before, sum);
            }
            for (int level = firstGoalLevel; level <= objective.lastLevel(); ++level)
                holds = holds && (!objective.lines[level].summed || sum[level] == costs.runningCost()[level]);
            return holds;
        });
    }

    void alikeUnitsAndTeamsChangePlacesForFree()
    {
        Random random = Random::seeded(1);
        forEverySplit([&](const Instance& instance, IncrementalCost& costs) {
            const int level = firstGoalLevel + random.below(count(instance.objective.lines) - firstGoalLevel);
            const Cost before = costs.cost();
            std::vector<int> teamOf = costs.teamOf();
            for (const std::vector<int>& units : instance.alikeUnits(level))
                std::swap(teamOf[units.front()], teamOf[units[random.below(count(units))]]);
            if (const int last = instance.teams() - 1;
                !instance.objective.tellsTeamsApart(level) && costs.sizes()[0] == costs.sizes()[last]) {
                for (int& team : teamOf)
                    team = team == 0 ? last : (team == last ? 0 : team);
            }
            costs.assign(teamOf);
            return firstDifference(before, costs.cost(), level) > level;
        });
    }
};

FAIRTEAMS_TEST(ObjectiveTest)
#include "ObjectiveTest.moc"
