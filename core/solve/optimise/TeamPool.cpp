#include "core/solve/optimise/TeamPool.h"

#include "core/solve/optimise/ExactSearch.h"
#include "core/solve/optimise/TeamLister.h"
#include <numeric>

namespace fairteams {

namespace {

/// A class for each topic. Without sizes, nothing bounds what a team holds.
SearchSpace spaceOfTopics(const Instance& instance)
{
    SearchSpace space;
    for (int team = 0; team < instance.teams(); ++team) {
        space.classes.push_back({{team}, {}, {}, {}});
        space.open.push_back({0, 1});
    }
    return space;
}

/// Some team is at most as strong as the mean, and some at least.
StrengthBounds boundsByMean(const Instance& instance)
{
    const SpreadTerm& spread = instance.objective.spread;
    const qint64 all = std::reduce(spread.skills.begin(), spread.skills.end());
    const qint64 parts = spread.averageScale == 0 ? instance.teams() : count(instance.people);
    const qint64 scale = std::max<qint64>(spread.averageScale, 1);
    const qint64 mean = all / parts * scale + all % parts * scale / parts;
    return {mean, mean};
}

TeamPool emptyPool(const Instance& instance, const std::vector<int>& sizes, const Cost& ceilings, int lastLevel,
                   StepBudget& budget)
{
    const SpreadTerm& spread = instance.objective.spread;
    TeamPool pool;
    pool.anySizes = sizes.empty();
    pool.space = pool.anySizes ? spaceOfTopics(instance) : searchSpaceFor(instance, sizes, ceilings, lastLevel);
    pool.ceilings = ceilings;
    pool.lastLevel = lastLevel;
    pool.balanced = spread.isOn() && lastLevel >= spread.level;
    if (pool.balanced)
        pool.reached = pool.anySizes ? boundsByMean(instance) : spread.bounds(sizes);
    pool.reaches = instance.objective.even.firstReaches(lastLevel);
    budget.spend(100 * count(instance.units) + 20 * count(pool.space.holdersLeft) * count(pool.space.classes));
    return pool;
}

} // namespace

std::vector<UnitSet> unitSetsOf(const std::vector<int>& teamOf, int teams)
{
    std::vector<UnitSet> members(teams);
    for (int unit = 0; unit < count(teamOf); ++unit)
        members[teamOf[unit]] |= UnitSet{1} << unit;
    return members;
}

bool TeamPool::canList(const Instance& instance, int lastLevel)
{
    return count(instance.units) <= mostUnits && ExactSearch::canSearch(instance, lastLevel);
}

bool TeamPool::suitsAnySizes(const Instance& instance, int lastLevel)
{
    const Objective& objective = instance.objective;
    if (!objective.choices.isOn() || objective.choices.level > lastLevel || !canList(instance, lastLevel))
        return false;
    // Averages compare exactly only for sizes that divide their scale.
    const int largest = std::ranges::max(instance.ranges, {}, &SizeRange::most).most;
    for (int size = 2; size <= std::min(largest, count(instance.people) - instance.teams() + 1); ++size) {
        if (objective.spread.averageScale % size != 0)
            return false;
    }
    return true;
}

TeamPool TeamPool::narrowedTo(std::span<const int> kept) const
{
    TeamPool pool{space, anySizes, ceilings, lastLevel, balanced, reached, reaches, {}, {}, accounts, {}};
    for (const qsizetype team : kept) {
        pool.teams.push_back(teams[team]);
        std::copy_n(numbers.begin() + team * reaches.size(), reaches.size(), std::back_inserter(pool.numbers));
        std::copy_n(costs.begin() + team * count(accounts), accounts.size(), std::back_inserter(pool.costs));
    }
    return pool;
}

std::optional<TeamPool> listTeams(const Instance& instance, const std::vector<int>& sizes, const Cost& ceilings,
                                  int lastLevel, int mostTeams, StepBudget& budget)
{
    TeamPool pool = emptyPool(instance, sizes, ceilings, lastLevel, budget);
    if (!listAllTeams(pool, instance, mostTeams, budget))
        return std::nullopt;
    return pool;
}

TeamPool teamsAmong(const TeamPool& earlier, const Instance& instance, const std::vector<int>& sizes,
                    const Cost& ceilings, int lastLevel, StepBudget& budget)
{
    std::vector<UnitSet> candidates(earlier.teams.size());
    std::ranges::transform(earlier.teams, candidates.begin(), &TeamPool::Team::units);
    std::ranges::sort(candidates);
    candidates.erase(std::unique(candidates.begin(), candidates.end()), candidates.end());
    budget.spend(10 * count(candidates));
    TeamPool pool = emptyPool(instance, sizes, ceilings, lastLevel, budget);
    listTeamsAmong(candidates, pool, instance, budget);
    return pool;
}

} // namespace fairteams
