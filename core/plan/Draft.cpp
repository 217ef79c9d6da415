#include "core/plan/Draft.h"

#include "core/plan/meetings/RepeatBound.h"

#include <algorithm>

namespace fairteams {

Round draftOf(Round drawn, const RoundProblem& problem)
{
    Instance instance = *drawn.instance;
    if (count(instance.objective.lines) > instance.objective.roundLevels)
        instance.objective = objectiveFor(problem, instance, Scope::Round);
    drawn.ceilings.resize(instance.objective.roundLevels);
    const RosterIndex index(problem.roster);
    if (problem.options.hosts) {
        for (int person = 0; person < count(instance.people); ++person) {
            if (const int unit = instance.unitOf[person]; index.find(instance.people[person])->leader)
                instance.units[unit].pin = drawn.teamOf[unit];
        }
    }
    drawn.instance = std::make_shared<const Instance>(std::move(instance));
    return drawn;
}

Split splitOf(const Round& round)
{
    const Instance& instance = *round.instance;
    Split split = toSplit(instance, round.teamOf);
    split.bench = round.split.bench;
    if (count(round.split.teams) > instance.teams())
        split.teams.push_back(round.split.teams.back());
    round.stamp(split);
    return split;
}

bool setsAside(const Round& round)
{
    return !round.split.bench.empty() || count(round.split.teams) > round.instance->teams();
}

bool keepsCeilings(const Round& round, const std::vector<int>& teamOf)
{
    const IncrementalCost costs(*round.instance, teamOf);
    return std::ranges::min(costs.sizes()) > 0 && isWithin(costs.cost(), round.ceilings);
}

std::vector<int> teamsIn(const Split& split, const Round& round)
{
    std::unordered_map<PersonId, int> places;
    for (int team = 0; team < count(split.teams); ++team) {
        for (const PersonId id : split.teams[team])
            places[id] = team;
    }
    std::vector<int> teamOf(round.teamOf.size());
    std::ranges::transform(round.instance->units, teamOf.begin(),
                           [&](const Unit& unit) { return places.at(round.instance->people[unit.people.front()]); });
    return teamOf;
}

std::vector<std::vector<int>> alikeFreeUnits(const Instance& instance)
{
    std::vector<std::vector<int>> kinds = instance.alikeUnits(instance.objective.lastLevel());
    std::erase_if(kinds, [&](const std::vector<int>& units) { return instance.units[units.front()].pin != unpinned; });
    return kinds;
}

void shuffleAlike(Round& round, const std::vector<std::vector<int>>& kinds, Random& random)
{
    for (const std::vector<int>& units : kinds) {
        for (int last = count(units) - 1; last > 0; --last)
            std::swap(round.teamOf[units[last]], round.teamOf[units[random.below(last + 1)]]);
    }
}

qint64 leastCostOf(const Draft& draft)
{
    std::vector<std::vector<int>> sizes;
    qint64 kept = 0;
    for (const Round& round : draft) {
        sizes.push_back(round.instance->sizesOf(round.teamOf));
        kept = std::max(kept, keptPairs(*round.instance));
    }
    return leastRepeatCost(sizes, count(Seating(draft.front().split).people), kept);
}

} // namespace fairteams
