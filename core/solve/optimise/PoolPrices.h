#pragma once

#include "core/solve/optimise/TeamPool.h"

namespace fairteams {

/// The teams of a pool that a split within its ceilings can still have, the cheapest first.
struct PricedTeams {
    std::vector<int> teams = {};
    std::vector<qint64> prices = {}; ///< Of those.
    qint64 most = 0;                 ///< What the teams of such a split cost together.
};

/// Lagrangian prices for covering the units by teams of a pool: what each unit, each class of teams and each point of
/// an account is worth. A team's price is what it costs on the last account beyond that. They are fitted by the volume
/// algorithm, and any give a valid bound, so rounding can only make it weaker.
class PoolPrices
{
public:
    explicit PoolPrices(int units)
        : m_units(units)
    {
    }

    /// It goes on from the last fit, if that was for the same classes and accounts.
    PricedTeams fit(const TeamPool& pool, StepBudget& budget);

private:
    /// What the teams that have a negative price make of the rows: units, classes and then accounts.
    struct Trade {
        double bound = 0; ///< Above 0, no split is within the ceilings.
        std::vector<double> slopes;
    };

    void scaleAccounts(const TeamPool& pool);
    double priceOf(const TeamPool& pool, int team, const std::vector<double>& worth) const;
    void trade(const TeamPool& pool, std::span<const int> teams, const std::vector<double>& worth, Trade& trade) const;
    void climb(const TeamPool& pool, std::span<const int> core, StepBudget& budget);

    int m_units;
    int m_firstAccount = 0;       ///< Its row.
    int m_objective = 0;          ///< The row whose worth stays -1.
    std::vector<double> m_worth;  ///< By row.
    std::vector<double> m_wanted; ///< By row: what a split adds up to, or for an account at most.
    std::vector<double> m_scales; ///< By account: it makes a usual cost 1.
    double m_pace = 0;
};

} // namespace fairteams
