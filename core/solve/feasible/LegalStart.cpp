#include "core/solve/feasible/LegalStart.h"

#include "core/cells/ValueGroups.h"
#include "core/solve/optimise/GoalSearch.h"
#include "core/solve/optimise/InitialSplit.h"

#include <map>
#include <numeric>

namespace fairteams {

namespace {

using Headcounts = std::map<int, int>;

Headcounts peopleByGroup(const Instance& instance)
{
    Headcounts people;
    for (int unit = 0; unit < count(instance.units); ++unit)
        people[instance.objective.same.groupOf[unit]] += instance.units[unit].size();
    people.erase(anyGroup);
    return people;
}

/// Where the user gave the sizes: the largest team left goes to the group with the most people left.
std::vector<int> groupsForOwnSizes(const Instance& instance)
{
    Headcounts left = peopleByGroup(instance);
    Headcounts teamless = left;
    std::vector<int> order(instance.teams());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](int team) { return instance.targets[team]; });
    std::vector<int> groups(order.size(), anyGroup);
    for (int at = 0; at < count(order) && !left.empty(); ++at) {
        const Headcounts& among = count(teamless) >= count(order) - at ? teamless : left;
        const int group = std::ranges::max_element(among, {}, &Headcounts::value_type::second)->first;
        groups[order[at]] = group;
        left[group] -= instance.targets[order[at]];
        teamless.erase(group);
    }
    return groups;
}

/// Groups of one size could have each other's teams, so chance decides.
void shuffleEqualGroups(std::vector<int>& groups, const Instance& instance, Random& random)
{
    std::map<int, std::vector<int>> bySize;
    for (const auto& [group, people] : peopleByGroup(instance))
        bySize[people].push_back(group);
    std::map<int, int> heirs;
    for (const auto& [people, equals] : bySize) {
        for (int at = 0; const int heir : random.permutation(count(equals)))
            heirs[equals[at++]] = equals[heir];
    }
    for (int& group : groups)
        group = heirs.contains(group) ? heirs[group] : anyGroup;
}

/// A team that someone is pinned to trades its group with one of theirs, of the same size if there is one.
void followPins(std::vector<int>& groups, const Instance& instance)
{
    std::vector<bool> settled(groups.size());
    for (int unit = 0; unit < count(instance.units); ++unit) {
        const int pin = instance.units[unit].pin;
        const int group = instance.objective.same.groupOf[unit];
        if (pin == unpinned || group == anyGroup || settled[pin])
            continue;
        const auto misfit = [&](int team) { return qAbs(instance.targets[team] - instance.targets[pin]); };
        int other = pin;
        if (groups[pin] != group) {
            for (int team = 0; team < count(groups); ++team) {
                if (groups[team] == group && !settled[team] && (other == pin || misfit(team) < misfit(other)))
                    other = team;
            }
        }
        groups[other] = groups[pin];
        groups[pin] = group;
        settled[pin] = true;
    }
}

/// Each unit goes to the team of its group that holds the fewest whom it is kept from, and then has the most seats.
std::vector<int> dealByGroup(const Instance& instance, const std::vector<int>& groups)
{
    const std::vector<int>& groupOf = instance.objective.same.groupOf;
    std::map<int, std::vector<int>> teamsOf;
    for (int team = 0; team < instance.teams(); ++team) {
        teamsOf[anyGroup].push_back(team);
        if (groups[team] != anyGroup)
            teamsOf[groups[team]].push_back(team);
    }
    std::vector<int> order(instance.units.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](int at) {
        const Unit& unit = instance.units[at];
        return std::tuple(unit.pin != unpinned, groupOf[at] != anyGroup, unit.size(), unit.aparts.size(),
                          std::cref(instance.objective.counts.holdings[at]).get());
    });
    std::vector<int> teamOf(order.size(), noPlace);
    std::vector<int> seats = instance.targets;
    std::vector<int> closedTo(seats.size(), -1);
    for (const int at : order) {
        const Unit& unit = instance.units[at];
        for (const int apart : unit.aparts) {
            for (const int other : instance.aparts[apart]) {
                if (teamOf[other] != noPlace)
                    closedTo[teamOf[other]] = at;
            }
        }
        const auto appeal = [&](int team) { return std::pair(closedTo[team] != at, seats[team]); };
        const std::vector<int>& teams = teamsOf[teamsOf.contains(groupOf[at]) ? groupOf[at] : anyGroup];
        teamOf[at] = unit.pin != unpinned ? unit.pin : std::ranges::max(teams, {}, appeal);
        seats[teamOf[at]] -= unit.size();
    }
    return teamOf;
}

std::vector<int> dealByValue(const Instance& instance, const Sizes& sizes, Random& random)
{
    std::vector<int> groups = count(sizes.groups) == instance.teams() ? sizes.groups : groupsForOwnSizes(instance);
    shuffleEqualGroups(groups, instance, random);
    followPins(groups, instance);
    return dealByGroup(instance, groups);
}

/// Hands the values to the search on the rules, as pairs who are kept apart, and the largest sizes as seats.
Start decideAsRules(Instance instance, Random& random, StepBudget& budget)
{
    for (int first = 0; first < count(instance.units); ++first) {
        for (int second = 0; second < first; ++second) {
            if (instance.objective.same.agree(first, second))
                continue;
            instance.units[first].aparts.push_back(count(instance.aparts));
            instance.units[second].aparts.push_back(count(instance.aparts));
            instance.aparts.push_back({first, second});
        }
    }
    std::vector<int> seats(instance.ranges.size());
    std::ranges::transform(instance.ranges, seats.begin(), &SizeRange::most);
    const Feasibility found = seats.empty()
                                  ? decideRules(instance, {count(instance.people), instance.teams()}, random, budget)
                                  : decideSizes(instance, seats, random, budget);
    return {found.answer, found.answer == Answer::Found ? firstSplit(instance, found) : std::vector<int>()};
}

/// With a few units, trying every team for each is quick, and sees all that a requirement can ask.
bool seatByTrial(IncrementalCost& split, int unit, StepBudget& budget)
{
    const Instance& instance = split.instance();
    if (unit == count(instance.units))
        return split.runningCost()[conflictLevel] == 0 && std::ranges::min(split.sizes()) > 0;
    budget.spend(split.takeSteps());
    for (int team = 0; team < instance.teams() && !budget.isStopped(); ++team) {
        if (instance.units[unit].pin != unpinned && instance.units[unit].pin != team)
            continue;
        const qint64 before = split.runningCost()[conflictLevel];
        split.move(unit, team);
        if (split.runningCost()[conflictLevel] <= before && seatByTrial(split, unit + 1, budget))
            return true;
        split.move(unit, noPlace);
    }
    return false;
}

/// A unit that the split parts goes where its first person is.
std::vector<int> teamsOfUnits(const Instance& instance, const Split& split)
{
    std::unordered_map<PersonId, int> places;
    for (int team = 0; team < count(split.teams); ++team) {
        for (const PersonId id : split.teams[team])
            places.emplace(id, team);
    }
    std::vector<int> teamOf(instance.units.size());
    std::ranges::transform(instance.units, teamOf.begin(), [&](const Unit& unit) {
        return unit.pin != unpinned ? unit.pin : places.at(instance.people[unit.people.front()]);
    });
    return teamOf;
}

Start mended(const Instance& instance, std::vector<int> teamOf, Random& random, StepBudget& budget)
{
    fillEmptyTeams(instance, teamOf);
    Candidate best{teamOf, IncrementalCost(instance, teamOf).cost()};
    const qint64 units = count(instance.units);
    for (qint64 steps = 2'000 * units;
         best.cost[conflictLevel] > 0 && steps < 300 * units * units + 10'000 * units && !budget.isSpent();
         steps *= 3) {
        GoalSearch search(instance, best.teamOf, instance.objective.zeroCost(), conflictLevel, random);
        budget.lend(steps, [&](StepBudget& part) { return search.run(best, part); });
    }
    return {best.cost[conflictLevel] == 0 ? Answer::Found : Answer::Undecided, best.teamOf};
}

} // namespace

Start legalStart(const Instance& instance, const Sizes& sizes, const Feasibility& feasibility,
                 const std::optional<Split>& given, Random& random, StepBudget& budget)
{
    constexpr int mostDecided = 300;
    constexpr int mostTried = 8;
    const Objective& objective = instance.objective;
    if (!objective.same.isOn() && !objective.places.isOn())
        return {Answer::Found, firstSplit(instance, feasibility)};
    for (int unit = 0; unit < count(instance.units); ++unit) {
        if (!objective.same.agree(unit, unit))
            return {Answer::Impossible};
    }
    std::vector<int> first;
    if (given)
        first = teamsOfUnits(instance, *given);
    else if (objective.same.isOn())
        first = dealByValue(instance, sizes, random);
    else
        first = firstSplit(instance, feasibility);
    Start start = budget.lend(budgets::round, [&](StepBudget& part) { return mended(instance, first, random, part); });
    if (start.answer == Answer::Found || given || count(instance.units) > mostDecided)
        return start;
    start = budget.lend(budgets::ruleTest, [&](StepBudget& part) { return decideAsRules(instance, random, part); });
    if (start.answer == Answer::Found)
        start = mended(instance, start.teamOf, random, budget);
    if (start.answer != Answer::Undecided || count(instance.units) > mostTried)
        return start;
    IncrementalCost trial(instance, std::vector(instance.units.size(), noPlace));
    if (seatByTrial(trial, 0, budget))
        return {Answer::Found, trial.teamOf()};
    return {budget.isStopped() ? Answer::Undecided : Answer::Impossible};
}

} // namespace fairteams
