#pragma once

#include "core/solve/optimise/LocalSearch.h"
#include "core/solve/optimise/PoolPrices.h"

namespace fairteams {

/// Looks for any split within the ceilings of a pool, guided by prices, and puts it into `teamOf`.
Answer findCover(const Instance& instance, const TeamPool& pool, PoolPrices& prices, std::vector<int>& teamOf,
                 Random& random, StepBudget& budget);

/// Looks for better splits of one set of sizes among the teams of a pool. It lists them once, and each level keeps of
/// them what its ceiling and their prices leave. Where too many teams would do, it asks for a split that is much
/// better, as fewer teams can be in that.
class PoolSearch
{
public:
    /// The sizes are those of listTeams().
    PoolSearch(const Instance& instance, std::vector<int> sizes);

    /// `goal` holds the ceilings of the earlier levels, and the floor of this one. What it finds goes into `best`.
    Answer findBetter(Candidate& best, const Cost& goal, int level, Random& random, StepBudget& budget);

    /// Whether its pool is small enough for a search to end.
    bool isPromising() const { return m_pool && m_pool->teams.size() <= 15'000; }

private:
    bool holdsAllFor(const Cost& ceilings, int level) const;
    bool makePool(const Cost& ceilings, int level, StepBudget& budget);
    Answer findWithin(const Cost& ceilings, Candidate& best, Random& random, StepBudget& budget);

    const Instance& m_instance;
    std::vector<int> m_sizes;
    std::optional<TeamPool> m_pool;
    PoolPrices m_prices;

    Cost m_goal; ///< That of the last call, with its floor raised as far as is proven. The next two are for it.
    int m_level = noLevel;
    std::optional<qint64> m_tooMany; ///< The least ceiling for which the teams are too many to list.
};

} // namespace fairteams
