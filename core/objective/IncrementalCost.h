#pragma once

#include "core/objective/Instance.h"

namespace fairteams {

/// Some units of one team, to be exchanged for some of another.
using UnitList = SmallArray<int, 4>;

/// A split of an instance that keeps its cost up to date as units move. The instance must outlive it.
/// To price a move, make it, read the cost and take it back.
class IncrementalCost
{
public:
    /// `teamOf` has a team, or noPlace, for each unit.
    IncrementalCost(const Instance& instance, const std::vector<int>& teamOf);

    const Instance& instance() const { return *m_instance; }
    const std::vector<int>& teamOf() const { return m_teamOf; }
    const std::vector<int>& members(int team) const { return m_members[team]; }
    const std::vector<int>& sizes() const { return m_sizes; }
    template <typename Kind>
    const typename Kind::Tally& tally() const
    {
        return std::get<typename Kind::Tally>(m_tallies);
    }
    qint64 total(int team) const { return tally<SpreadTerm>().totals[team]; }
    qint64 strength(int team) const { return m_instance->objective.spread.strength(total(team), m_sizes[team]); }

    /// Every level but the spread, which stays 0 because it takes a look at every team.
    const Cost& runningCost() const { return m_cost; }
    Cost cost() const;
    /// The weakest and the strongest team's strength.
    std::pair<qint64, qint64> strengthRange() const { return tally<SpreadTerm>().range(m_sizes); }

    /// It does not check pins, or that a team stays filled.
    void move(int unit, int team);
    /// Sends `fromA` to team `b` and `fromB` to team `a`. Calling it with the teams swapped takes that back.
    void exchange(const UnitList& fromA, int a, const UnitList& fromB, int b);
    void assign(const std::vector<int>& teamOf);

    /// For assertions: whether the running cost is that of the same split taken afresh.
    bool isTrue() const { return IncrementalCost(*m_instance, m_teamOf).m_cost == m_cost; }

    /// The steps of work done since the last call.
    qint64 takeSteps() { return std::exchange(m_steps, 0); }

private:
    void account(int unit, int team, int sign);
    int ascentsAround(int team) const;

    const Instance* m_instance;
    std::vector<int> m_teamOf;
    std::vector<int> m_seat; ///< By unit: its position among its team's members.
    std::vector<std::vector<int>> m_members;
    std::vector<int> m_sizes;
    decltype(talliesOf(Objective(), 0)) m_tallies;
    Cost m_cost;
    qint64 m_steps = 0;
};

} // namespace fairteams
