#include "core/objective/terms/VarianceTerm.h"

#include <cmath>
#include <numeric>

namespace fairteams {

VarianceTerm::VarianceTerm(int level, const SpreadTerm& spread, const std::vector<int>& targets)
    : m_level(level)
    , m_unit(0)
    , m_step(0)
    , m_farthest(2'000'000'000 / (1 + static_cast<qint64>(std::sqrt(count(targets)))))
{
    const auto [lowest, highest] = std::ranges::minmax(spread.ratings);
    for (const qint64 rating : spread.ratings) {
        m_unit = std::gcd(m_unit, rating);
        m_step = std::gcd(m_step, rating - lowest);
        m_all += rating;
    }
    m_unit = qMax<qint64>(m_unit, 1);
    const qint64 step = qMax(m_step, m_unit);
    m_step = step / m_unit;
    m_lowest = lowest / m_unit;
    for (int unit = 0; unit < count(spread.skills); ++unit)
        m_skills.push_back((spread.skills[unit] - spread.unitSizes[unit] * lowest) / step);
    const int people = count(spread.ratings);
    m_mean = (m_all / m_unit + count(targets) / 2) / count(targets);
    if (spread.averageScale == 0)
        return;
    std::vector<int> divisors = targets;
    divisors.push_back(people);
    m_scale = commonMultiple(divisors, targets, people, m_farthest / ((highest - lowest) / step + 1));
    m_mean = std::reduce(m_skills.begin(), m_skills.end()) * m_scale / people;
}

void VarianceTerm::addTeamCost(const WholeTeam& team, Cost& cost) const
{
    if (!isOn())
        return;
    qint64 steps = 0;
    for (const int unit : team.units)
        steps += m_skills[unit];
    cost[m_level] += costOf(steps, team.size);
}

/// Starts with every team at the mean, and hands out what is left, or missing, where that costs least.
qint64 VarianceTerm::floorFor(qint64 total, std::span<const SizeClass> classes) const
{
    QVarLengthArray<qint64, 16> held;
    qint64 left = total / m_unit;
    qint64 teamsInAll = 0;
    for (const auto [size, teams] : classes) {
        if (teams > 0 && m_scale % size != 0)
            return 0;
        left -= m_lowest * size * teams;
        teamsInAll += teams;
    }
    left /= m_step;
    qint64 least = 0;
    for (const auto [size, teams] : classes) {
        qint64 steps = m_scale == 0 ? (m_mean - size * m_lowest) / m_step : m_mean * size / m_scale;
        if (costOf(steps + 1, size) < costOf(steps, size))
            ++steps;
        if (costOf(steps - 1, size) < costOf(steps, size))
            --steps;
        held.append(steps);
        left -= steps * teams;
        least += costOf(steps, size) * teams;
    }
    const int sign = left < 0 ? -1 : 1;
    const qint64 highest = m_farthest * m_farthest;
    if (teamsInAll == 0)
        return qMin(least, highest);
    // Totals stay within a step of each other, so whole rounds of steps can be handed out at once.
    if (const qint64 each = m_scale == 0 ? left / teamsInAll : 0; each != 0) {
        least = 0;
        for (int at = 0; at < count(classes); ++at) {
            held[at] += each;
            least += costOf(held[at], classes[at].size) * classes[at].teams;
        }
        left -= each * teamsInAll;
    }
    // Ending early only gives a lower floor.
    for (int turns = 0; left != 0 && turns < 64; ++turns) {
        int best = -1;
        qint64 cheapest = 0;
        for (int at = 0; at < count(classes); ++at) {
            const qint64 price = costOf(held[at] + sign, classes[at].size) - costOf(held[at], classes[at].size);
            if (classes[at].teams > 0 && (best < 0 || price < cheapest))
                std::tie(best, cheapest) = std::pair(at, price);
        }
        const qint64 taken = qMin<qint64>(qAbs(left), classes[best].teams);
        least += taken * cheapest;
        left -= sign * taken;
        held[best] += sign;
    }
    return qMin(least, highest);
}

} // namespace fairteams
