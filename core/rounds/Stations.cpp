#include "core/rounds/Stations.h"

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

} // namespace

void freeLargerTeams(Draft& draft, const Background& background)
{
    const Instance& first = *draft.front().instance;
    if (first.sizeGoal != SizeGoal::Even || first.targets.front() == first.targets.back() ||
        !forcesReturns(first, background.played + count(draft)))
        return;
    const bool pinsAnyone = std::ranges::any_of(first.units, [](const Unit& unit) { return unit.pin != unpinned; });
    for (Round& round : draft) {
        round.limits[orderLevel] = first.teams();
        // With pins, the proof was only for the sizes in their first order.
        round.spreadProven = round.spreadProven && (!pinsAnyone || round.bestSpread == 0);
    }
}

Draft carousel(const Draft& draft)
{
    if (std::ranges::any_of(draft, setsAside))
        return {};
    Draft turned(draft.size(), draft.front());
    const Instance& instance = *draft.front().instance;
    for (int round = 1; round < count(turned); ++round) {
        std::vector<int>& teamOf = turned[round].teamOf;
        for (int unit = 0; unit < count(teamOf); ++unit) {
            if (instance.units[unit].pin == unpinned)
                teamOf[unit] = (teamOf[unit] + round) % instance.teams();
        }
        if (!keepsLimits(turned[round], teamOf))
            return {};
    }
    return turned;
}

} // namespace fairteams
