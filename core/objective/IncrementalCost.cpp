#include "core/objective/IncrementalCost.h"

#include <algorithm>

namespace fairteams {

IncrementalCost::IncrementalCost(const Instance& instance, const std::vector<int>& teamOf)
    : m_instance(&instance)
    , m_teamOf(instance.units.size(), noPlace)
    , m_seat(instance.units.size())
    , m_members(instance.teams())
    , m_sizes(instance.teams())
    , m_totals(instance.teams())
    , m_shareWeight(instance.targets.size() * instance.spreadLevel)
    , m_cost(instance.zeroCost())
{
    constexpr std::size_t largestTable = 8'000'000;
    if (const std::size_t cells = instance.targets.size() * instance.traits.size(); cells <= largestTable)
        m_heldTable.resize(cells);
    for (int team = 0; team < instance.teams(); ++team)
        m_cost[sizeLevel] += instance.sizeCost(team, 0);
    assign(teamOf);
}

int IncrementalCost::held(int team, int trait) const
{
    const qint64 cell = qint64{team} * count(m_instance->traits) + trait;
    if (!m_heldTable.empty())
        return m_heldTable[cell];
    const auto found = m_heldCells.find(cell);
    return found == m_heldCells.end() ? 0 : found->second;
}

int IncrementalCost::addHeld(int team, int trait, int change)
{
    const qint64 cell = qint64{team} * count(m_instance->traits) + trait;
    if (!m_heldTable.empty())
        return m_heldTable[cell] = static_cast<qint16>(m_heldTable[cell] + change);
    m_steps += 20;
    const int now = m_heldCells[cell] += change;
    if (now == 0)
        m_heldCells.erase(cell);
    return now;
}

Cost IncrementalCost::cost() const
{
    Cost whole = m_cost;
    if (m_instance->balanced) {
        const auto [weakest, strongest] = strengthRange();
        whole[m_instance->spreadLevel] = strongest - weakest;
    }
    return whole;
}

std::pair<qint64, qint64> IncrementalCost::strengthRange() const
{
    std::pair range(strength(0), strength(0));
    for (int team = 1; team < m_instance->teams(); ++team) {
        const qint64 value = strength(team);
        range = {qMin(range.first, value), qMax(range.second, value)};
    }
    return range;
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
    m_steps += 4 + count(moved.holdings) + count(moved.visited) / 4;
    m_totals[team] += sign * moved.skill;
    accountSize(team, sign * moved.size());
    for (const int apart : moved.aparts) {
        m_steps += count(instance.aparts[apart]) / 2;
        for (const int other : instance.aparts[apart])
            m_cost[conflictLevel] += m_teamOf[other] == team ? sign : 0;
    }
    for (const auto [index, people] : moved.holdings) {
        const Trait& trait = instance.traits[index];
        const int now = addHeld(team, index, sign * people);
        m_cost[trait.level] += instance.traitCost(trait, now, m_sizes[team]) -
                               instance.traitCost(trait, now - sign * people, m_sizes[team]);
        if (trait.pairCost == 0)
            m_shareWeight[team * instance.spreadLevel + trait.level] += qint64{sign} * people * trait.holders;
    }
    m_cost[instance.stationLevel()] += sign * std::ranges::count(moved.visited, team);
}

void IncrementalCost::accountSize(int team, int change)
{
    const Instance& instance = *m_instance;
    const qint64 before = m_sizes[team];
    const qint64 after = before + change;
    m_cost[orderLevel] -= ascentsAround(team);
    m_sizes[team] += change;
    m_cost[orderLevel] += ascentsAround(team);
    m_cost[sizeLevel] += instance.sizeCost(team, after) - instance.sizeCost(team, before);
    for (int level = leaderLevel + 1; level < instance.spreadLevel; ++level) {
        m_steps += instance.holderSquares[level] > 0 ? 1 : 0;
        m_cost[level] +=
            instance.holderSquares[level] * (after * after - before * before) -
            qint64{2} * count(instance.people) * change * m_shareWeight[team * instance.spreadLevel + level];
    }
}

int IncrementalCost::ascentsAround(int team) const
{
    if (m_instance->sizeGoal != SizeGoal::Even)
        return 0;
    return (team > 0 && m_sizes[team - 1] < m_sizes[team] ? 1 : 0) +
           (team + 1 < count(m_sizes) && m_sizes[team] < m_sizes[team + 1] ? 1 : 0);
}

} // namespace fairteams
