#pragma once

#include "core/solve/optimise/SearchSpace.h"

namespace fairteams {

/// Prices a team on the mixed columns by what it adds to their floor, which tells far more than its whole cost.
/// Each holder is credited with what the last one costs in the best spreading, and each team with the least that one of
/// its size can then cost. A split's credits add up to the same, whichever it is.
class ShareSlack
{
public:
    /// For the traits that the space knows.
    ShareSlack(const Objective& objective, const SearchSpace& space);

    /// By level: the credits of any split.
    const Cost& floors() const { return m_floors; }
    /// Takes a team's credits off its cost, which stays 0 or more. `held` is by trait.
    void credit(int teamClass, std::span<const int> held, Cost& cost) const;

private:
    struct Credit {
        int trait = 0;
        int level = 0;
        qint64 aHolder = 0;
    };

    std::vector<Credit> m_credits;
    std::vector<Cost> m_byClass;
    Cost m_floors;
};

} // namespace fairteams
