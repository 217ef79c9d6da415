#include "core/plan/Draft.h"

#include "core/plan/meetings/RepeatBound.h"

#include "core/plan/Allowance.h"
#include <algorithm>
#include <set>

namespace fairteams {

PlanProblem planProblemOf(const RoundProblem& problem)
{
    const std::vector<Split> played(problem.earlier.end() - problem.planRounds, problem.earlier.end());
    return {.roster = problem.roster,
            .earlier = problem.earlier,
            .activities = {{!problem.options.tolerance, problem.hasStations(), played}},
            .hasAppointments = !problem.schedule.empty()};
}

DraftRound draftOf(Round drawn, const RoundProblem& problem)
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
    return {std::move(drawn)};
}

Split splitOf(const DraftRound& round)
{
    const Instance& instance = *round.instance;
    Split split = toSplit(instance, round.teamOf);
    split.bench = round.split.bench;
    if (count(round.split.teams) > instance.teams())
        split.teams.push_back(round.split.teams.back());
    round.stamp(split);
    noteConcession(round, split.goalProof);
    return split;
}

bool setsAside(const Round& round)
{
    return !round.split.bench.empty() || count(round.split.teams) > round.instance->teams();
}

Split onlyThoseAside(const Round& round)
{
    Split aside{{}, round.split.bench};
    if (count(round.split.teams) > round.instance->teams())
        aside.teams.push_back(round.split.teams.back());
    return aside;
}

bool isOneOfAKind(const Round& round)
{
    return std::ranges::any_of(round.instance->objective.lines, &Line::ofThisRound);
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

bool seatAs(Round& round, const std::vector<People>& teams)
{
    const Instance& instance = *round.instance;
    const Split wanted{teams, {}};
    const std::vector<int> teamOf = teamsIn(wanted, round);
    for (int unit = 0; unit < count(teamOf); ++unit) {
        if (instance.units[unit].pin != unpinned && teamOf[unit] != round.teamOf[unit])
            return false;
    }
    if (!isSameSplit(toSplit(instance, teamOf), wanted) || !keepsCeilings(round, teamOf))
        return false;
    round.teamOf = teamOf;
    return true;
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
    std::set<PersonId> people;
    for (int activity = -1; const DraftRound& round : draft) {
        if (std::exchange(activity, round.activity) != round.activity)
            std::ranges::copy(Seating(round.split).people, std::inserter(people, people.end()));
    }
    return leastRepeatCost(sizes, count(people), kept);
}

} // namespace fairteams
