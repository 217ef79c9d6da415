#include "core/objective/IncrementalCost.h"

namespace fairteams {

IncrementalCost::IncrementalCost(const Instance& instance, const std::vector<int>& teamOf)
    : m_instance(&instance)
    , m_teamOf(instance.units.size(), noPlace)
    , m_seat(instance.units.size())
    , m_members(instance.teams())
    , m_sizes(instance.teams())
    , m_tallies(talliesOf(instance.objective, instance.teams()))
    , m_cost(instance.objective.zeroCost())
{
    for (int team = 0; team < instance.teams(); ++team)
        m_cost[sizeLevel] += instance.sizeCost(team, 0);
    assign(teamOf);
}

Cost IncrementalCost::cost() const
{
    Cost whole = m_cost;
    if (const SpreadTerm& spread = m_instance->objective.spread; spread.isOn()) {
        const auto [weakest, strongest] = strengthRange();
        whole[spread.level] = strongest - weakest;
    }
    return whole;
}

void IncrementalCost::move(int unit, int team)
{
    if (const int from = m_teamOf[unit]; from != noPlace) {
        std::vector<int>& members = m_members[from];
        m_seat[members.back()] = m_seat[unit];
        members[m_seat[unit]] = members.back();
        members.pop_back();
        m_teamOf[unit] = noPlace;
        account(unit, from, -1);
    }
    if (team != noPlace) {
        account(unit, team, 1);
        m_teamOf[unit] = team;
        m_seat[unit] = count(m_members[team]);
        m_members[team].push_back(unit);
    }
}

void IncrementalCost::exchange(const UnitList& fromA, int a, const UnitList& fromB, int b)
{
    for (const int unit : fromA)
        move(unit, b);
    for (const int unit : fromB)
        move(unit, a);
}

void IncrementalCost::assign(const std::vector<int>& teamOf)
{
    for (int unit = 0; unit < count(teamOf); ++unit) {
        if (teamOf[unit] != m_teamOf[unit])
            move(unit, teamOf[unit]);
    }
}

void IncrementalCost::account(int unit, int team, int sign)
{
    const Instance& instance = *m_instance;
    const Unit& moved = instance.units[unit];
    const UnitMove change{unit, team, sign, m_sizes[team], m_sizes[team] + sign * moved.size()};
    m_cost[sizeLevel] += instance.sizeCost(team, change.sizeAfter) - instance.sizeCost(team, change.sizeBefore);
    m_cost[orderLevel] -= ascentsAround(team);
    m_sizes[team] += sign * moved.size();
    m_cost[orderLevel] += ascentsAround(team);
    for (const int apart : moved.aparts) {
        m_steps += count(instance.aparts[apart]) / 2;
        for (const int other : instance.aparts[apart]) {
            if (m_teamOf[other] == team)
                m_cost[conflictLevel] += sign;
        }
    }
    m_steps += 4 + std::apply([&](auto&... tally) { return (tally.follow(change, m_cost) + ...); }, m_tallies);
}

int IncrementalCost::ascentsAround(int team) const
{
    if (m_instance->sizeGoal != SizeGoal::Even)
        return 0;
    return (team > 0 && m_sizes[team - 1] < m_sizes[team] ? 1 : 0) +
           (team + 1 < count(m_sizes) && m_sizes[team] < m_sizes[team + 1] ? 1 : 0);
}

} // namespace fairteams
