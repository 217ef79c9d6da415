#include "core/plan/games/MatchRound.h"

#include <algorithm>
#include <set>

namespace fairteams {

MatchRound::MatchRound(const Round& drawn, const People& fixed)
    : m_instance(drawn.instance)
    , m_cost(*m_instance, drawn.teamOf)
    , m_ceilings(drawn.ceilings)
    , m_bench(drawn.split.bench)
{
    const std::set<PersonId> staying(fixed.begin(), fixed.end());
    const auto isFixed = [&](int person) { return staying.contains(m_instance->people[person]); };
    for (const auto& unit : m_instance->units)
        m_fixed.push_back(unit.pin != unpinned || std::ranges::any_of(unit.people, isFixed));
}

bool MatchRound::mayExchange(int unit, int other) const
{
    return teamOf()[unit] != teamOf()[other] && !m_fixed[unit] && !m_fixed[other] &&
           m_instance->units[unit].people.size() == m_instance->units[other].people.size();
}

bool MatchRound::exchange(int unit, int other)
{
    const int from = teamOf()[unit];
    const int to = teamOf()[other];
    m_cost.exchange({unit}, from, {other}, to);
    if (keepsCeilings())
        return true;
    m_cost.exchange({unit}, to, {other}, from);
    return false;
}

bool MatchRound::adopt(const std::vector<People>& teams)
{
    std::unordered_map<PersonId, int> places;
    for (int team = 0; team < count(teams); ++team) {
        for (const PersonId id : teams[team])
            places[id] = team;
    }
    const std::vector<int> before = teamOf();
    std::vector<int> wanted;
    for (const auto& unit : m_instance->units) {
        const int team = places.at(m_instance->people[unit.people.front()]);
        const auto isElsewhere = [&](int person) { return places.at(m_instance->people[person]) != team; };
        if (std::ranges::any_of(unit.people, isElsewhere) || (m_fixed[wanted.size()] && team != before[wanted.size()]))
            return false;
        wanted.push_back(team);
    }
    m_cost.assign(wanted);
    if (keepsCeilings())
        return true;
    m_cost.assign(before);
    return false;
}

Split MatchRound::split() const
{
    Split split = toSplit(*m_instance, teamOf());
    split.bench = m_bench;
    return split;
}

bool MatchRound::keepsCeilings() const
{
    const Cost cost = m_cost.cost();
    return std::equal(cost.begin(), cost.begin() + m_instance->objective.roundLevels, m_ceilings.begin(),
                      std::less_equal());
}

} // namespace fairteams
