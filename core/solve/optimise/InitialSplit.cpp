#include "core/solve/optimise/InitialSplit.h"

#include <algorithm>
#include <set>
#include <utility>

namespace fairteams {

namespace {

/// Hands out seats, always in the legal team that has the most left.
class Dealer
{
public:
    explicit Dealer(const Instance& instance)
        : m_instance(instance)
        , m_teamOf(instance.units.size(), noPlace)
        , m_closedTo(instance.teams(), -1)
    {
        for (int team = 0; team < instance.teams(); ++team)
            m_entries.push_back(*m_queue.emplace(-instance.targets[team], m_turn++, team).first);
    }

    void seat(int unit, int team)
    {
        m_queue.erase(m_entries[team]);
        m_entries[team] = {std::get<0>(m_entries[team]) + m_instance.units[unit].size(), m_turn++, team};
        m_queue.insert(m_entries[team]);
        m_teamOf[unit] = team;
    }

    /// False if every team holds someone whom the unit is kept apart from.
    bool deal(int unit)
    {
        for (const int apart : m_instance.units[unit].aparts) {
            for (const int other : m_instance.aparts[apart]) {
                if (m_teamOf[other] != noPlace)
                    m_closedTo[m_teamOf[other]] = unit;
            }
        }
        const auto open =
            std::ranges::find_if(m_queue, [&](const Entry& entry) { return m_closedTo[std::get<2>(entry)] != unit; });
        if (open == m_queue.end())
            return false;
        seat(unit, std::get<2>(*open));
        return true;
    }

    const std::vector<int>& teamOf() const { return m_teamOf; }

private:
    using Entry = std::tuple<int, int, int>; ///< Seats taken beyond the target, turn last served, team.

    const Instance& m_instance;
    std::vector<int> m_teamOf;
    std::vector<int> m_closedTo;
    std::set<Entry> m_queue;
    std::vector<Entry> m_entries;
    int m_turn = 0;
};

std::optional<std::vector<int>> dealInOrder(const Instance& instance, const std::vector<int>& places,
                                            const std::vector<int>& order)
{
    Dealer dealer(instance);
    for (int unit = 0; unit < count(places); ++unit) {
        if (places[unit] != noPlace)
            dealer.seat(unit, places[unit]);
    }
    if (!std::ranges::all_of(order, [&](int unit) { return dealer.deal(unit); }))
        return std::nullopt;
    return dealer.teamOf();
}

} // namespace

void fillEmptyTeams(const Instance& instance, std::vector<int>& teamOf)
{
    std::vector<int> occupants(instance.teams());
    for (const int team : teamOf)
        ++occupants[team];
    const std::optional<std::vector<int>> fillers =
        std::ranges::min(occupants) == 0 ? unitsToFill(instance, instance.teams()) : std::nullopt;
    if (!fillers)
        return;
    for (int first = 0; first < instance.teams(); ++first) {
        // The unit may leave its own team empty, but never moves again.
        int team = first;
        while (occupants[team] == 0) {
            ++occupants[team];
            team = std::exchange(teamOf[(*fillers)[team]], team);
            --occupants[team];
        }
    }
}

std::vector<int> firstSplit(const Instance& instance, const Feasibility& feasibility)
{
    // Large groups go first, and people with the same traits one after another, so that they land in different teams.
    std::vector<int> order = feasibility.easyOrder;
    std::ranges::stable_sort(order, [&](int first, int second) {
        if (instance.units[first].size() != instance.units[second].size())
            return instance.units[first].size() > instance.units[second].size();
        const std::vector<Holding>& a = instance.objective.counts.holdings[first];
        const std::vector<Holding>& b = instance.objective.counts.holdings[second];
        return a.empty() != b.empty() ? b.empty() : a < b;
    });
    std::optional<std::vector<int>> teamOf = dealInOrder(instance, feasibility.places, order);
    if (!teamOf) {
        order = feasibility.easyOrder;
        std::stable_partition(order.begin(), order.end(),
                              [&](int unit) { return !instance.units[unit].aparts.empty(); });
        teamOf = dealInOrder(instance, feasibility.places, order);
    }
    fillEmptyTeams(instance, *teamOf);
    return *teamOf;
}

void matchTeamsToTargets(const Instance& instance, std::vector<int>& teamOf)
{
    const std::vector<bool> pinned = instance.pinnedTeams();
    const std::vector<int> sizes = instance.sizesOf(teamOf);
    std::vector<int> bySize;
    for (int team = 0; team < instance.teams(); ++team) {
        if (!pinned[team])
            bySize.push_back(team);
    }
    std::vector<int> byTarget = bySize;
    std::ranges::stable_sort(bySize, std::greater(), [&](int team) { return sizes[team]; });
    std::ranges::stable_sort(byTarget, std::greater(), [&](int team) { return instance.targets[team]; });
    std::vector<int> renumbered(instance.teams());
    for (int rank = 0; rank < count(bySize); ++rank)
        renumbered[bySize[rank]] = byTarget[rank];
    for (int& team : teamOf) {
        if (!pinned[team])
            team = renumbered[team];
    }
}

} // namespace fairteams
