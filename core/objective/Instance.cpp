#include "core/objective/Instance.h"

#include "core/objective/goals/Goals.h"

#include <algorithm>
#include <map>

namespace fairteams {

qint64 Instance::targetCost() const
{
    qint64 cost = 0;
    for (int team = 0; team < teams(); ++team)
        cost += sizeCost(team, targets[team]);
    return cost;
}

std::vector<bool> Instance::pinnedTeams() const
{
    std::vector<bool> pinned(teams());
    for (const Unit& unit : units) {
        if (unit.pin != unpinned)
            pinned[unit.pin] = true;
    }
    return pinned;
}

std::vector<int> Instance::sizesOf(const std::vector<int>& teamOf) const
{
    std::vector<int> sizes(teams());
    for (int unit = 0; unit < count(units); ++unit)
        sizes[teamOf[unit]] += units[unit].size();
    return sizes;
}

std::vector<std::vector<int>> Instance::alikeUnits(int lastLevel) const
{
    std::map<Key, int> known;
    std::vector<std::vector<int>> kinds;
    for (int unit = 0; unit < count(units); ++unit) {
        Key key = objective.keyOf(unit, lastLevel);
        key.insert(key.end(), {units[unit].pin, units[unit].size()});
        key.insert(key.end(), units[unit].aparts.begin(), units[unit].aparts.end());
        const auto [entry, isNew] = known.try_emplace(std::move(key), count(kinds));
        if (isNew)
            kinds.emplace_back();
        kinds[entry->second].push_back(unit);
    }
    return kinds;
}

Instance compile(const RoundProblem& problem, const People& people, const Constraints& constraints, const Sizes& sizes,
                 Scope scope)
{
    SizeGoal sizeGoal = sizes.even ? SizeGoal::Even : SizeGoal::Own;
    if (sizes.free || problem.mode() == Mode::Random)
        sizeGoal = SizeGoal::Free;
    Instance instance{buildRuleGraph(count(people), constraints), people, sizes.teams, sizeGoal, sizes.ranges};
    // Where choices decide the sizes, they may well differ.
    const bool mayDiffer = sizes.free && sizes.teams.size() > 2;
    instance.balance =
        mayDiffer ? problem.options.balance.value_or(Balance::Average) : problem.options.balanceFor(sizes.teams);
    instance.objective = objectiveFor(problem, instance, scope);
    return instance;
}

Objective objectiveFor(const RoundProblem& problem, const Instance& instance, Scope scope)
{
    GoalInput input{problem, instance, {}};
    const RosterIndex index(problem.roster);
    for (const PersonId id : instance.people)
        input.persons.push_back(index.find(id));
    Objective objective;
    objective.counts.people = count(instance.people);
    objective.counts.holdings.resize(instance.units.size());
    objective.spread.ratings.resize(instance.people.size());
    objective.spread.skills.resize(instance.units.size());
    objective.seats.prices.resize(instance.units.size());
    for (const GoalDefinition& goal : goalDefinitions) {
        if (goal.add != nullptr &&
            goal.scope <= (problem.mode() == Mode::Random ? std::min(scope, Scope::Bending) : scope))
            goal.add(input, objective);
        if (goal.scope != Scope::Plan)
            objective.roundLevels = count(objective.lines);
    }
    return objective;
}

Split toSplit(const Instance& instance, const std::vector<int>& teamOf)
{
    Split split;
    split.teams.resize(instance.teams());
    for (int person = 0; person < count(instance.people); ++person)
        split.teams[teamOf[instance.unitOf[person]]].push_back(instance.people[person]);
    for (People& team : split.teams)
        std::ranges::sort(team);
    return split;
}

} // namespace fairteams
