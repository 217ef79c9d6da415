// How an ExactSearch sorts units into kinds and teams into classes before it starts.
#include "core/solve/search/ExactSearch.h"

#include <algorithm>
#include <map>

namespace fairteams {

ExactSearch::ExactSearch(const Instance& instance, const std::vector<int>& sizes, Cost limits, int lastLevel, Goal goal)
    : m_instance(instance)
    , m_limits(std::move(limits))
    , m_lastLevel(lastLevel)
    , m_goal(goal)
    , m_balanced(instance.balanced && lastLevel >= instance.spreadLevel)
    , m_grid(instance)
    , m_frames(sizes.size())
    , m_spent(instance.zeroCost())
{
    for (const Trait& trait : instance.traits) {
        if (trait.level <= lastLevel)
            m_holdersLeft.push_back(trait.holders);
    }
    for (int level = leaderLevel; level < instance.spreadLevel; ++level) {
        for (const int size : sizes)
            m_spent[level] += instance.holderSquares[level] * size * size;
    }
    for (Frame& frame : m_frames) {
        frame.held.resize(m_holdersLeft.size());
        frame.blocked.resize(instance.aparts.size());
    }
    if (m_balanced)
        m_reached = strengthBounds(instance, sizes);
    sortIntoKinds();
    sortIntoClasses(sizes);
    limitHoldings();
}

void ExactSearch::sortIntoKinds()
{
    std::map<std::tuple<int, int, qint64, std::vector<int>, std::vector<Holding>, std::vector<int>>, int> known;
    for (int at = 0; at < count(m_instance.units); ++at) {
        const Unit& unit = m_instance.units[at];
        std::vector<Holding> holdings = unit.holdings;
        std::erase_if(holdings, [&](Holding holding) { return holding.trait >= count(m_holdersLeft); });
        const auto [entry, isNew] =
            known.try_emplace({unit.pin, unit.size(), m_balanced ? unit.skill : 0, unit.aparts, std::move(holdings),
                               m_lastLevel >= m_instance.stationLevel() ? unit.visited : std::vector<int>()},
                              count(m_kinds));
        if (isNew)
            m_kinds.push_back({&unit, {}});
        m_kinds[entry->second].units.push_back(at);
        ++m_kinds[entry->second].left;
        m_skillLeft += unit.skill;
        m_freeKinds += isNew && unit.pin == unpinned ? 1 : 0;
    }
    std::ranges::stable_sort(m_kinds, [&](const Kind& first, const Kind& second) {
        const Unit& a = *first.unit;
        const Unit& b = *second.unit;
        return std::tuple(a.pin == unpinned, m_balanced ? a.skill * b.size() : 0, a.size(), a.aparts.size()) >
               std::tuple(b.pin == unpinned, m_balanced ? b.skill * a.size() : 0, b.size(), b.aparts.size());
    });
}

void ExactSearch::sortIntoClasses(const std::vector<int>& sizes)
{
    std::vector<std::vector<int>> pinnedKinds(sizes.size());
    for (int kind = m_freeKinds; kind < count(m_kinds); ++kind) {
        std::vector<int>& kinds = pinnedKinds[m_kinds[kind].unit->pin];
        kinds.insert(kinds.end(), m_kinds[kind].left, kind);
    }
    const bool labelled = m_instance.stations && m_lastLevel >= m_instance.stationLevel();
    // Teams with pins come first, as they are filled first. Small teams go before large ones.
    std::map<std::tuple<bool, int, int>, TeamClass> classes;
    for (int team = 0; team < count(sizes); ++team) {
        const bool free = pinnedKinds[team].empty();
        TeamClass& teamClass = classes[{free, sizes[team], free && !labelled ? -1 : team}];
        teamClass.teams.push_back(team);
        teamClass.pinnedKinds = pinnedKinds[team];
    }
    for (auto& [key, teamClass] : classes) {
        m_open.push_back({std::get<1>(key), count(teamClass.teams)});
        m_classes.push_back(std::move(teamClass));
    }
}

void ExactSearch::limitHoldings()
{
    std::vector<qint64> floors;
    Cost slack = m_limits;
    for (int level = leaderLevel; level <= m_lastLevel; ++level)
        slack[level] -= m_spent[level];
    for (int trait = 0; trait < count(m_holdersLeft); ++trait) {
        floors.push_back(traitFloor(m_instance, m_instance.traits[trait], m_holdersLeft[trait], m_open));
        slack[m_instance.traits[trait].level] -= floors.back();
    }
    for (int at = 0; at < count(m_classes); ++at) {
        const int size = m_open[at].size;
        --m_open[at].teams;
        for (int index = 0; index < count(floors); ++index) {
            const Trait& trait = m_instance.traits[index];
            const auto excess = [&](int held) {
                return m_instance.traitCost(trait, held, size) +
                       traitFloor(m_instance, trait, trait.holders - held, m_open) - floors[index];
            };
            int most = qMin(size, trait.holders);
            while (most > 0 && excess(most) > slack[trait.level])
                --most;
            m_classes[at].mostHeld.push_back(most);
        }
        ++m_open[at].teams;
    }
}

} // namespace fairteams
