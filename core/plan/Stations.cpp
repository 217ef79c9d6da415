#include "core/plan/Stations.h"

#include <algorithm>

namespace fairteams {

namespace {

bool forcesReturns(const Instance& instance, int rounds)
{
    std::vector<int> seats = instance.targets;
    int travellers = count(instance.people);
    for (const Unit& unit : instance.units) {
        if (unit.pin != unpinned) {
            seats[unit.pin] -= unit.size();
            travellers -= unit.size();
        }
    }
    return std::ranges::max(seats) * std::min(rounds, instance.teams()) > travellers;
}

/// Sets of alike units, one from each team.
std::vector<std::vector<int>> fullRows(const Round& round)
{
    std::vector<std::vector<int>> rows;
    for (const std::vector<int>& units : alikeFreeUnits(*round.instance)) {
        if (count(units) < round.instance->teams())
            continue;
        std::vector<std::vector<int>> byTeam(round.instance->teams());
        for (const int unit : units)
            byTeam[round.teamOf[unit]].push_back(unit);
        for (int at = count(std::ranges::min(byTeam, {}, &std::vector<int>::size)) - 1; at >= 0; --at) {
            std::ranges::transform(byTeam, std::back_inserter(rows.emplace_back()),
                                   [&](const std::vector<int>& members) { return members[at]; });
        }
    }
    return rows;
}

/// A row adds the same to every team however it stands, so it may go round the stations in an order of its own.
void sendOnOwnTour(const std::vector<int>& row, Draft& draft, Random& random)
{
    const int teams = count(row);
    const std::vector<int> stations = random.permutation(teams);
    std::vector<int> shifts;
    for (int round = 0; round < count(draft); ++round) {
        if (round % teams == 0)
            shifts = random.permutation(teams);
        for (int seat = 0; seat < teams; ++seat)
            draft[round].teamOf[row[seat]] = stations[(seat + shifts[round % teams]) % teams];
    }
}

} // namespace

void freeLargerTeams(Draft& draft, const RoundProblem& problem)
{
    const Instance& first = *draft.front().instance;
    if (first.sizeGoal != SizeGoal::Even || first.targets.front() == first.targets.back() ||
        !forcesReturns(first, problem.planRounds + count(draft)))
        return;
    const bool pinsAnyone = std::ranges::any_of(first.units, &Unit::isTied);
    for (Round& round : draft) {
        round.ceilings[orderLevel] = first.teams();
        // With pins, the proof was only for the sizes in their first order.
        if (pinsAnyone) {
            if (round.bestSpread != 0)
                round.spreadProven = false;
            round.provenLines = 0;
        }
    }
}

Draft carousel(const Draft& draft, Random& random)
{
    if (std::ranges::any_of(draft, setsAside) || isOneOfAKind(draft.front()))
        return {};
    Draft turned(draft.size(), draft.front());
    const Instance& instance = *draft.front().instance;
    for (int round = 1; round < count(turned); ++round) {
        std::vector<int>& teamOf = turned[round].teamOf;
        for (int unit = 0; unit < count(teamOf); ++unit) {
            if (instance.units[unit].pin == unpinned)
                teamOf[unit] = (teamOf[unit] + round) % instance.teams();
        }
        if (!keepsCeilings(turned[round], teamOf))
            return {};
    }
    for (const std::vector<int>& row : fullRows(draft.front()))
        sendOnOwnTour(row, turned, random);
    return turned;
}

} // namespace fairteams
