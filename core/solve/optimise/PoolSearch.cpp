#include "core/solve/optimise/PoolSearch.h"

#include "core/solve/optimise/CoverSearch.h"

namespace fairteams {

PoolSearch::PoolSearch(const Instance& instance, std::vector<int> sizes)
    : m_instance(instance)
    , m_sizes(std::move(sizes))
    , m_prices(count(instance.units))
{
}

Answer PoolSearch::findBetter(Candidate& best, const Cost& goal, int level, Random& random, StepBudget& budget)
{
    if (level != m_level || firstDifference(goal, m_goal, level - 1) < level) {
        m_goal = goal;
        m_level = level;
        m_tooMany.reset();
    }
    qint64& floor = m_goal[level];
    while (floor < best.cost[level]) {
        // With the best cost itself the pool serves the next level too, but one more friendless person makes it far
        // larger.
        Cost ceilings = m_goal;
        ceilings[level] = best.cost[level] - (level == m_instance.objective.friends.level ? 1 : 0);
        if (m_tooMany && *m_tooMany <= ceilings[level])
            ceilings[level] = floor + (*m_tooMany - floor) / 2;
        if (budget.isSpent() || ceilings[level] == m_tooMany)
            return Answer::Undecided;
        if (!makePool(ceilings, level, budget))
            continue;

        ceilings[level] = std::min(ceilings[level], best.cost[level] - 1);
        const Answer answer = findWithin(ceilings, best, random, budget);
        if (answer != Answer::Impossible)
            return answer;
        floor = ceilings[level] + 1;
    }
    return Answer::Impossible;
}

bool PoolSearch::holdsAllFor(const Cost& ceilings, int level) const
{
    return m_pool && m_pool->lastLevel <= level &&
           std::equal(ceilings.begin(), ceilings.begin() + m_pool->lastLevel + 1, m_pool->ceilings.begin(),
                      std::less_equal());
}

bool PoolSearch::makePool(const Cost& ceilings, int level, StepBudget& budget)
{
    // More could not be searched in the time that a class has.
    constexpr int mostTeams = 40'000;
    if (m_pool && holdsAllFor(ceilings, level)) {
        const bool isNext = m_pool->lastLevel < level;
        if (!isNext && m_pool->ceilings[level] == ceilings[level])
            return true;
        std::copy_n(ceilings.begin(), m_pool->lastLevel + 1, m_pool->ceilings.begin());
        const TeamPool left = m_pool->narrowedTo(m_prices.fit(*m_pool, budget).teams);
        m_pool = teamsAmong(left, m_instance, m_sizes, ceilings, level, budget);
    } else {
        std::optional<TeamPool> pool = listTeams(m_instance, m_sizes, ceilings, level, mostTeams, budget);
        if (!pool && !budget.isSpent())
            m_tooMany = ceilings[level];
        if (!pool)
            return false;
        m_pool = std::move(pool);
    }
    m_prices = PoolPrices(count(m_instance.units));
    return true;
}

Answer findCover(const Instance& instance, const TeamPool& pool, PoolPrices& prices, std::vector<int>& teamOf,
                 Random& random, StepBudget& budget)
{
    constexpr int fewTeams = 500;
    const PricedTeams priced = prices.fit(pool, budget);
    CoverSearch search(instance, pool.narrowedTo(priced.teams));
    // The cheapest teams first, as they mostly make a split at once if there is one.
    for (const int share : {8, 3, 1}) {
        if (share > 1 && (priced.most == 0 || count(priced.teams) < fewTeams))
            continue;
        const std::optional<bool> found = budget.lend(budget.left() / (share > 1 ? 3 : 1), [&](StepBudget& part) {
            return search.findWithin(priced.prices, priced.most / share, part);
        });
        if (found.value_or(false)) {
            teamOf = search.teamOf(search.found(), random);
            return Answer::Found;
        }
        if (found && share == 1)
            return Answer::Impossible;
    }
    return Answer::Undecided;
}

Answer PoolSearch::findWithin(const Cost& ceilings, Candidate& best, Random& random, StepBudget& budget)
{
    if (!m_pool)
        return Answer::Undecided;
    const Cost listedFor = std::exchange(m_pool->ceilings, ceilings);
    const Answer answer = findCover(m_instance, *m_pool, m_prices, best.teamOf, random, budget);
    m_pool->ceilings = listedFor;
    if (answer == Answer::Found)
        best.cost = IncrementalCost(m_instance, best.teamOf).cost();
    return answer;
}

} // namespace fairteams
