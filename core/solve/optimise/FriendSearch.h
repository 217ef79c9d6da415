#pragma once

#include "core/solve/optimise/LocalSearch.h"

namespace fairteams {

/// Annealing on the line of the friends alone. A move takes someone to the team of a friend, or of someone who named
/// them, and nobody comes back for it: a team may be too large or too small, at a price that rises as it cools.
class FriendSearch
{
public:
    static bool suits(const Instance& instance, int level);

    /// `goal` holds the ceilings of the earlier levels, and the floor of this one.
    FriendSearch(const Instance& instance, const std::vector<int>& teamOf, const Cost& goal, Random& random);

    /// One cooling from `best`, which it replaces if it ends better. Tells whether the goal is reached.
    bool run(Candidate& best, StepBudget& budget);

private:
    int anyOf(const std::vector<int>& items) { return items[m_random.below(count(items))]; }
    int excessOf(int team) const { return m_now.sizes()[team] - m_sizes[team]; }
    int imbalanceChange(int unit, int team) const;
    std::pair<int, int> propose();
    bool move(int unit, int team);
    void cool(double temperature, double sizePrice, qint64 end, Candidate& best, StepBudget& budget);
    void restoreSizes(StepBudget& budget);
    bool shrink(int team, StepBudget& budget);
    void keepIfBetter(Candidate& best);

    const Instance& m_instance;
    const FriendTerm& m_term;
    IncrementalCost m_now;
    std::vector<int> m_sizes; ///< Those to end with.
    Cost m_goal;
    Random& m_random;
    int m_imbalance = 0;  ///< The sum of the teams' squared excesses.
    qint64 m_misfits = 0; ///< People beyond the capacities, who count as broken rules.
};

} // namespace fairteams
