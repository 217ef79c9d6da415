#include "core/solve/optimise/Recombination.h"

#include "core/solve/optimise/CoverSearch.h"
#include "core/solve/optimise/Multipliers.h"

#include <bit>
#include <numeric>
#include <unordered_set>

namespace fairteams {

namespace {

/// For the lines that are no sums over teams: a price for a team that is so far from the mean, if the gap between any
/// two may be so wide.
double priceOfOffset(double offset, double gap)
{
    const double share = offset / qMax(gap, 1.0);
    return qMin(25 * share * share, 100.0);
}

class Recombination
{
public:
    Recombination(Candidate& best, const Instance& instance, const Cost& goal, int level, Random& random)
        : m_best(best)
        , m_instance(instance)
        , m_sizes(instance.sizesOf(best.teamOf))
        , m_goal(goal)
        , m_level(level)
        , m_random(random)
        , m_multipliers(count(instance.units))
    {
    }

    void run(std::vector<UnitSet> teams, StepBudget& budget)
    {
        std::vector<UnitSet> promising = unitSetsOf(m_best.teamOf, m_instance.teams());
        teams.insert(teams.end(), promising.begin(), promising.end());
        while (!isReached() && !budget.isSpent()) {
            if (!addNeighbours(promising, teams))
                break;
            std::ranges::sort(teams);
            teams.erase(std::unique(teams.begin(), teams.end()), teams.end());
            budget.spend(20 * count(teams));
            const TeamPool pool = teamsAmong(teams, m_instance, m_sizes, ceilingsToBeat(), m_level, budget);
            if (pool.teams.empty())
                return;
            std::vector<double> prices = unevennessIn(pool);
            m_multipliers.fit(pool, prices, budget);
            const std::vector<int> kept = cheapestOf(prices);
            budget.lend(budgets::recombinedCover, [&](StepBudget& part) { return cover(pool, prices, kept, part); });
            promising.clear();
            for (const int team : kept)
                promising.push_back(pool.teams[team].units);
            teams = promising;
        }
    }

private:
    bool isReached() const { return m_best.cost[m_level] <= m_goal[m_level]; }

    Cost ceilingsToBeat() const
    {
        Cost ceilings = m_goal;
        ceilings[m_level] = m_best.cost[m_level] - 1;
        return ceilings;
    }

    static std::vector<int> cheapestOf(const std::vector<double>& prices)
    {
        constexpr int mostKept = 600;
        std::vector<int> order(prices.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, {}, [&](int team) { return prices[team]; });
        order.resize(qMin(count(order), mostKept));
        return order;
    }

    /// Adds the first few that have not had their turn, each with one unit exchanged, added or left out.
    bool addNeighbours(const std::vector<UnitSet>& promising, std::vector<UnitSet>& teams)
    {
        constexpr int enough = 1'500;
        const int before = count(teams);
        for (int at = 0; at < count(promising) && count(teams) < before + enough; ++at) {
            const UnitSet team = promising[at];
            if (!m_varied.insert(team).second)
                continue;
            for (int unit = 0; unit < count(m_instance.units); ++unit) {
                const UnitSet other = UnitSet{1} << unit;
                teams.push_back(team ^ other);
                if ((team & other) != 0)
                    continue;
                for (UnitSet left = team; left != 0; left &= left - 1)
                    teams.push_back(team ^ other ^ (UnitSet{1} << std::countr_zero(left)));
            }
        }
        return count(teams) > before;
    }

    std::vector<double> unevennessIn(const TeamPool& pool) const
    {
        const auto quotient = [](qint64 total, qint64 parts) {
            return static_cast<double>(total) / static_cast<double>(parts);
        };
        std::vector<double> prices(pool.teams.size());
        const EvenTerm& even = m_instance.objective.even;
        for (int column = 0; column < count(pool.reaches); ++column) {
            const double mean = quotient(pool.reaches[column].totalLeft, pool.reaches[column].peopleLeft);
            const double gap = static_cast<double>(pool.ceilings[even.level]) / EvenTerm::perDeviation *
                               even.columns[column].deviation;
            for (int team = 0; team < count(prices); ++team) {
                const double average = quotient(pool.numbers[team * count(pool.reaches) + column],
                                                pool.space.open[pool.teams[team].teamClass].size);
                prices[team] += priceOfOffset(average - mean, gap);
            }
        }
        if (m_level != m_instance.objective.spread.level)
            return prices;
        const double middle = quotient(pool.reached.weakestAtMost + pool.reached.strongestAtLeast, 2);
        for (int team = 0; team < count(prices); ++team) {
            prices[team] += priceOfOffset(static_cast<double>(pool.teams[team].strength) - middle,
                                          static_cast<double>(pool.ceilings[m_level]));
        }
        return prices;
    }

    /// Takes each better split that the kept teams make, the cheap ones first. Tells whether the goal is reached.
    bool cover(const TeamPool& pool, const std::vector<double>& prices, std::span<const int> kept, StepBudget& budget)
    {
        constexpr qint64 point = 64;
        std::vector<qint64> whole;
        for (const int team : kept)
            whole.push_back(static_cast<qint64>(qMin(prices[team], 1e6) * point));
        TeamPool cheapest = pool.narrowedTo(kept);
        for (qint64 most = 6 * point; !budget.isSpent() && !isReached();) {
            cheapest.ceilings = ceilingsToBeat();
            CoverSearch search(m_instance, cheapest);
            budget.spend(count(kept));
            if (search.findWithin(whole, most, budget)) {
                m_best.teamOf = search.teamOf(search.found(), m_random);
                m_best.cost = IncrementalCost(m_instance, m_best.teamOf).cost();
            } else if (most >= whole.back() * m_instance.teams()) {
                break;
            } else {
                most += most / 2;
            }
        }
        return isReached();
    }

    Candidate& m_best;
    const Instance& m_instance;
    std::vector<int> m_sizes;
    const Cost& m_goal;
    int m_level;
    Random& m_random;
    Multipliers m_multipliers;
    std::unordered_set<UnitSet> m_varied;
};

} // namespace

void recombine(Candidate& best, std::vector<UnitSet> teams, const Instance& instance, const Cost& goal, int level,
               Random& random, StepBudget& budget)
{
    Recombination(best, instance, goal, level, random).run(std::move(teams), budget);
}

} // namespace fairteams
