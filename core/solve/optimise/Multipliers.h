#pragma once

#include "core/solve/optimise/TeamPool.h"

namespace fairteams {

/// Lagrangian multipliers for covering the units by teams of a pool: what each unit, each class of teams and each
/// point on a line is worth. A team's price is what it costs beyond that, and good splits consist of cheap teams.
/// They are fitted so that teams, taken with a chance that halves with each point of price, hold each unit once on
/// average and keep each line's ceiling. They guide a search, and prove nothing.
class Multipliers
{
public:
    explicit Multipliers(int units)
        : m_units(units)
    {
    }

    /// Turns what each team costs besides the pool's lines into its price; the cheapest of each class gets 0.
    /// It goes on from the last fit, whose pool must have had the same classes.
    void fit(const TeamPool& pool, std::vector<double>& prices, StepBudget& budget);

private:
    /// By row: the teams that hold the unit, or are of the class.
    using Rows = std::vector<std::vector<int>>;

    Rows chargeTeams(const TeamPool& pool, std::vector<double>& prices) const;
    void fitRow(int row, int wanted, std::span<const int> teams, std::vector<double>& prices);
    void fitLine(const TeamPool& pool, int at, std::vector<double>& prices);

    int m_units;
    std::vector<double> m_rows;  ///< By unit, and then by class.
    std::vector<double> m_lines; ///< By level.
};

} // namespace fairteams
