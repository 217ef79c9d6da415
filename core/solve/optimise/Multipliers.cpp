#include "core/solve/optimise/Multipliers.h"

#include <bit>
#include <cmath>
#include <limits>

namespace fairteams {

namespace {

/// A power of two that runs straight between the whole exponents, as a double's bits do. The standard functions differ
/// between platforms, and the fit needs no more.
constexpr double mantissa = 0x1p52;
constexpr double bias = 1023;

double chanceAt(double price)
{
    return std::bit_cast<double>(static_cast<qint64>((bias - qBound(-60.0, price, 60.0)) * mantissa));
}

double priceAt(double chance)
{
    return bias - static_cast<double>(std::bit_cast<qint64>(chance)) / mantissa;
}

} // namespace

void Multipliers::fit(const TeamPool& pool, std::vector<double>& prices, StepBudget& budget)
{
    const int sweeps = m_rows.empty() ? 12 : 5;
    m_rows.resize(m_units + pool.space.open.size());
    m_lines.resize(pool.lastLevel + 1);
    const Rows rows = chargeTeams(pool, prices);
    for (int sweep = 0; sweep < sweeps; ++sweep) {
        if (sweep > 0) {
            for (int at = 0; at < count(pool.levels); ++at)
                fitLine(pool, at, prices);
        }
        for (int row = count(rows) - 1; row >= 0; --row) {
            fitRow(row, row < m_units ? 1 : pool.space.open[row - m_units].teams, rows[row], prices);
            budget.spend(count(rows[row]) * 2 / 3);
        }
        budget.spend(count(pool.costs));
    }
    for (const std::vector<int>& teams : std::span(rows).subspan(m_units)) {
        double least = std::numeric_limits<double>::max();
        for (const int team : teams)
            least = qMin(least, prices[team]);
        for (const int team : teams)
            prices[team] -= least;
    }
}

Multipliers::Rows Multipliers::chargeTeams(const TeamPool& pool, std::vector<double>& prices) const
{
    const int lines = count(pool.levels);
    Rows rows(m_rows.size());
    for (int team = 0; team < count(pool.teams); ++team) {
        const auto enter = [&](int row) {
            rows[row].push_back(team);
            prices[team] -= m_rows[row];
        };
        enter(m_units + pool.teams[team].teamClass);
        for (UnitSet left = pool.teams[team].units; left != 0; left &= left - 1)
            enter(std::countr_zero(left));
        for (int at = 0; at < lines; ++at)
            prices[team] += m_lines[pool.levels[at]] * static_cast<double>(pool.costs[team * lines + at]);
    }
    return rows;
}

void Multipliers::fitRow(int row, int wanted, std::span<const int> teams, std::vector<double>& prices)
{
    // A row may go without a team at a high price, so that its worth stays finite where the pool holds no split.
    constexpr double priceOfNone = 30;
    double held = chanceAt(priceOfNone - m_rows[row]);
    for (const int team : teams)
        held += chanceAt(prices[team]);
    const double rise = priceAt(held / wanted);
    m_rows[row] += rise;
    for (const int team : teams)
        prices[team] -= rise;
}

/// One step of Newton's method towards the line's ceiling. The last line, which is to get better, aims below it.
void Multipliers::fitLine(const TeamPool& pool, int at, std::vector<double>& prices)
{
    const int level = pool.levels[at];
    const auto costOf = [&](int team) { return static_cast<double>(pool.costs[team * count(pool.levels) + at]); };
    double teams = 0;
    double sum = 0;
    double squares = 0;
    for (int team = 0; team < count(prices); ++team) {
        const double chance = chanceAt(prices[team]);
        teams += chance;
        sum += chance * costOf(team);
        squares += chance * costOf(team) * costOf(team);
    }
    const double mean = sum / teams;
    const double deviation = std::sqrt(qMax(squares / teams - mean * mean, 0.05));
    double wanted = 0;
    for (const SizeClass& each : pool.space.open)
        wanted += each.teams;
    const double excess =
        (mean - static_cast<double>(pool.ceilings[level]) / wanted) / deviation + (level == pool.lastLevel ? 1 : 0);
    const double rise = qMax(qBound(-1.0, 2 * excess, 1.0) / deviation, -m_lines[level]);
    m_lines[level] += rise;
    for (int team = 0; team < count(prices); ++team)
        prices[team] += rise * (costOf(team) - mean);
    for (int row = m_units; row < count(m_rows); ++row)
        m_rows[row] += rise * mean;
}

} // namespace fairteams
