#pragma once

#include "core/base/Random.h"
#include "core/objective/RuleGraph.h"
#include "core/solve/StepBudget.h"

namespace fairteams {

/// Searches for teams for a connected set of units so that pins and allowed teams hold, and nobody shares a team with
/// someone they are kept apart from. Sizes play no part unless capSizes is called.
class Colouring
{
public:
    /// `nodes` are the units to place; `nodeOf` gives each unit's position among them, or -1.
    Colouring(const RuleGraph& graph, const std::vector<int>& nodes, const std::vector<int>& nodeOf, int teams);

    /// From now on no team takes more people than this.
    void capSizes(std::vector<int> seats) { m_seats = std::move(seats); }

    /// Complete backtracking, fewest legal teams first. Up to `benchSeats` people may sit out.
    Answer backtrack(int benchSeats, StepBudget& budget);

    /// Tabu search. It proves nothing, but finds answers in large tight cases where backtracking gets lost.
    Answer repair(Random& random, StepBudget& budget);

    /// Nodes that are all kept apart from each other, more than `most` of them if a greedy search finds so many.
    std::vector<int> findRivals(int most, Random& random, StepBudget& budget) const;

    /// After Found: a team or benchPlace for each node.
    const std::vector<int>& places() const { return m_place; }

private:
    struct Choice {
        int node;
        int nextTeam = 0;
        int triedEmptySeats = 0; ///< The seats of the last empty team tried.
    };

    const Unit& unit(int node) const { return m_graph.units[m_nodes[node]]; }
    int& rivals(int node, int team) { return m_rivals[static_cast<std::size_t>(node) * m_teams + team]; }
    int overflow(int team, int change) const { return qMax(0, m_occupants[team] + change - m_seats[team]); }
    std::vector<int> rivalsAmong(int node, const std::vector<bool>& among, StepBudget& budget) const;
    int faults(int node, int team);
    void clear(StepBudget& budget);
    void barOtherTeams(int node);
    void setPlace(int node, int place, StepBudget& budget);
    void countRivals(int node, int team, int change, StepBudget& budget);
    int mostConstrained(StepBudget& budget) const;
    std::optional<int> nextPlace(Choice& choice, int benchSeats);

    const RuleGraph& m_graph;
    const std::vector<int>& m_nodes;
    const std::vector<int>& m_nodeOf;
    int m_teams;
    std::vector<int> m_place;
    std::vector<int>
        m_rivals; ///< By node and team: how many there are kept apart from the node, and one where it is barred.
    std::vector<int> m_closedTeams; ///< By node: the teams that hold a rival.
    std::vector<int> m_degree;
    std::vector<int> m_occupants; ///< People by team.
    std::vector<int> m_seats;
    std::vector<bool> m_named; ///< By team: whether it is among the only teams of some node.
    int m_benched = 0;
};

} // namespace fairteams
