#include "core/solve/optimise/PoolPrices.h"

#include <bit>
#include <cmath>
#include <numeric>

namespace fairteams {

namespace {

/// Far above the rounding of these sums.
constexpr double roundingMargin = 1e-6;
/// Prices are handed on in whole numbers, so many for a usual cost.
constexpr double point = 4096;
/// Like the numbers of the steps below, these are tuned on classes of 24 to 40 with two to four goals.
constexpr double usualCostsInRoom = 4;
constexpr double aim = 0.3; ///< The bound that each step aims at.

/// In the order of the pool, as sums must not depend on how a library leaves what it need not sort. Ties are spread
/// over the pool, whose first teams all hold the same people.
std::vector<int> cheapestOf(const std::vector<std::pair<double, int>>& teams, int most)
{
    const auto rank = [](const std::pair<double, int>& entry) {
        return std::pair(entry.first, static_cast<quint32>(entry.second) * 0x9e3779b1U);
    };
    std::vector<std::pair<double, int>> ranked = teams;
    const auto last = ranked.begin() + std::min(most, count(ranked)) - 1;
    std::ranges::nth_element(ranked, last, {}, rank);
    std::vector<int> cheapest;
    for (const auto& entry : teams) {
        if (rank(entry) <= rank(*last))
            cheapest.push_back(entry.second);
    }
    return cheapest;
}

} // namespace

void PoolPrices::scaleAccounts(const TeamPool& pool)
{
    const int accounts = count(pool.accounts);
    m_firstAccount = m_units + count(pool.space.open);
    m_wanted.assign(m_units, 1);
    for (const SizeClass& open : pool.space.open)
        m_wanted.push_back(open.teams);

    const bool isNew = count(m_worth) != m_firstAccount + accounts;
    m_scales.resize(accounts);
    for (int at = 0; at < accounts; ++at) {
        qint64 step = 0;
        for (int team = 0; team < count(pool.teams) && step != 1; ++team) {
            if (const qint64 cost = pool.costs[team * accounts + at]; step == 0 || cost % step != 0)
                step = std::gcd(step, cost);
        }
        // Costs that share a divisor add up to a multiple of it.
        const qint64 room = pool.roomIn(pool.accounts[at]) / std::max<qint64>(step, 1) * step;
        if (isNew)
            m_scales[at] = 1 / std::max({1.0, static_cast<double>(step), static_cast<double>(room) / usualCostsInRoom});
        m_wanted.push_back(static_cast<double>(room) * m_scales[at]);
        if (pool.accounts[at].level != noLevel || at == 0)
            m_objective = m_firstAccount + at;
    }
    if (isNew) {
        m_worth.assign(m_wanted.size(), 0);
        m_worth[m_objective] = -1;
    }
}

double PoolPrices::priceOf(const TeamPool& pool, int team, const std::vector<double>& worth) const
{
    double price = -worth[m_units + pool.teams[team].teamClass];
    for (UnitSet units = pool.teams[team].units; units != 0; units &= units - 1)
        price -= worth[std::countr_zero(units)];
    for (int at = 0; at < count(m_scales); ++at)
        price -=
            worth[m_firstAccount + at] * m_scales[at] * static_cast<double>(pool.costs[team * count(m_scales) + at]);
    return price;
}

void PoolPrices::trade(const TeamPool& pool, std::span<const int> teams, const std::vector<double>& worth,
                       Trade& trade) const
{
    trade.bound = std::inner_product(worth.begin(), worth.end(), m_wanted.begin(), 0.0);
    trade.slopes = m_wanted;
    for (const int team : teams) {
        const double price = priceOf(pool, team, worth);
        if (price >= 0)
            continue;
        trade.bound += price;
        --trade.slopes[m_units + pool.teams[team].teamClass];
        for (UnitSet units = pool.teams[team].units; units != 0; units &= units - 1)
            --trade.slopes[std::countr_zero(units)];
        for (int at = 0; at < count(m_scales); ++at)
            trade.slopes[m_firstAccount + at] -=
                m_scales[at] * static_cast<double>(pool.costs[team * count(m_scales) + at]);
    }
    trade.slopes[m_objective] = 0;
}

/// Raises the bound of the core alone.
void PoolPrices::climb(const TeamPool& pool, std::span<const int> core, StepBudget& budget)
{
    constexpr int trades = 40;
    constexpr double newShare = 0.07;
    Trade best;
    trade(pool, core, m_worth, best);
    std::vector<double> slopes = best.slopes;
    std::vector<double> trial = m_worth;
    Trade latest;
    for (int made = 0, inVain = 0; made < trades && best.bound <= aim / 2; ++made) {
        for (int row = m_firstAccount; row < count(slopes); ++row)
            slopes[row] = m_worth[row] < 0 ? slopes[row] : std::min(slopes[row], 0.0);
        const double squares = std::inner_product(slopes.begin(), slopes.end(), slopes.begin(), 0.01);
        const double length = m_pace * (aim - best.bound) / squares;
        for (int row = 0; row < count(slopes); ++row) {
            trial[row] = m_worth[row] + length * slopes[row];
            if (row >= m_firstAccount)
                trial[row] = std::min(trial[row], 0.0);
        }
        trade(pool, core, trial, latest);
        budget.spend(100 + count(core) * 2);
        // Many teams that turn cheap at once must not sweep away what the others have shown.
        const double latestSquares =
            std::inner_product(latest.slopes.begin(), latest.slopes.end(), latest.slopes.begin(), 0.01);
        const double share = newShare * std::min(1.0, std::sqrt(4 * m_units / latestSquares));
        for (int row = 0; row < count(slopes); ++row)
            slopes[row] += share * (latest.slopes[row] - slopes[row]);
        if (latest.bound > best.bound) {
            std::swap(best, latest);
            m_worth = trial;
            m_pace = std::min(2.0, m_pace * 1.3);
            inVain = 0;
        } else if (++inVain % 3 == 0) {
            m_pace *= 0.66;
        }
    }
}

PricedTeams PoolPrices::fit(const TeamPool& pool, StepBudget& budget)
{
    constexpr int mostRounds = 6;
    constexpr int coreSize = 400;
    std::vector<std::pair<double, int>> left(pool.teams.size());
    for (int team = 0; team < count(left); ++team)
        left[team].second = team;
    double room = 0;
    const int rounds = pool.accounts.empty() ? -1 : mostRounds;
    if (rounds > 0)
        scaleAccounts(pool);

    for (int round = 0; round <= rounds && !left.empty(); ++round) {
        room = roundingMargin - std::inner_product(m_worth.begin(), m_worth.end(), m_wanted.begin(), 0.0);
        for (auto& [price, team] : left) {
            price = priceOf(pool, team, m_worth);
            room -= std::min(price, 0.0);
        }
        budget.spend(5 * count(left));
        std::erase_if(left, [=](const auto& entry) { return std::max(entry.first, 0.0) > room; });
        if (round == rounds || budget.isSpent() || count(left) < coreSize / 4)
            break;
        const std::vector<int> core = cheapestOf(left, coreSize);
        m_pace = 0.2;
        climb(pool, core, budget);
    }

    std::ranges::sort(left);
    PricedTeams priced{.most = static_cast<qint64>(std::min(room, 1e9) * point)};
    for (const auto& [price, team] : left) {
        priced.teams.push_back(team);
        priced.prices.push_back(static_cast<qint64>(std::clamp(price, 0.0, 1e9) * point));
    }
    return priced;
}

} // namespace fairteams
