#include "core/objective/terms/SpreadTerm.h"

#include <algorithm>
#include <limits>
#include <numeric>

namespace fairteams {

namespace {

constexpr qint64 endless = std::numeric_limits<qint64>::max();

qint64 floorDivide(qint64 value, qint64 divisor)
{
    return value / divisor - (value % divisor < 0 ? 1 : 0);
}

qint64 ceilDivide(qint64 value, qint64 divisor)
{
    return -floorDivide(-value, divisor);
}

/// Sums of the lowest and of the highest ratings.
class RatingSums
{
public:
    explicit RatingSums(std::vector<qint64> ratings)
        : m_sums(ratings.size() + 1)
    {
        std::ranges::sort(ratings);
        std::partial_sum(ratings.begin(), ratings.end(), m_sums.begin() + 1);
    }
    qint64 all() const { return m_sums.back(); }
    qint64 lowest(int people) const { return m_sums[people]; }
    qint64 highest(int people) const { return all() - m_sums[m_sums.size() - 1 - people]; }

private:
    std::vector<qint64> m_sums;
};

/// The teams' totals must add up.
StrengthBounds boundsByTotal(const SpreadTerm& term, const std::vector<SizeClass>& classes, const RatingSums& sums)
{
    const TotalGrid grid(term);
    const auto firstStrength = [&](auto reached) {
        qint64 low = 0;
        qint64 high = 1 + (term.averageScale == 0 ? sums.all() : (sums.highest(1) + 1) * term.averageScale);
        while (low < high) {
            const qint64 middle = low + (high - low) / 2;
            if (reached(middle))
                high = middle;
            else
                low = middle + 1;
        }
        return low;
    };
    const auto sumOf = [&](auto rounded, qint64 strength) {
        qint64 sum = 0;
        for (const auto [size, teams] : classes)
            sum += teams * (grid.*rounded)(strength, size);
        return sum;
    };
    return {firstStrength([&](qint64 strength) { return sumOf(&TotalGrid::atLeast, strength) > sums.all(); }) - 1,
            firstStrength([&](qint64 strength) { return sumOf(&TotalGrid::atMost, strength) >= sums.all(); })};
}

/// Each unit is in some team, at best with the weakest, or the strongest, team-mates.
void tightenByUnits(StrengthBounds& bounds, const SpreadTerm& term, const std::vector<SizeClass>& classes,
                    const RatingSums& sums)
{
    for (int unit = 0; unit < count(term.skills); ++unit) {
        const int people = term.unitSizes[unit];
        qint64 least = endless;
        qint64 most = -1;
        for (const auto [size, teams] : classes) {
            if (size >= people) {
                least = qMin(least, term.strength(term.skills[unit] + sums.lowest(size - people), size));
                most = qMax(most, term.strength(term.skills[unit] + sums.highest(size - people), size));
            }
        }
        if (most >= 0)
            bounds = {qMin(bounds.weakestAtMost, most), qMax(bounds.strongestAtLeast, least)};
    }
}

/// Some teams together hold at least, or at most, a certain total, and the others share what is left.
void tightenByTeamSets(StrengthBounds& bounds, const SpreadTerm& term, std::vector<int> sizes, const RatingSums& sums)
{
    std::ranges::sort(sizes, std::greater());
    const int teams = count(sizes);
    const qint64 leastWeight = term.weight(sizes.front());
    const qint64 mostWeight = term.weight(sizes.back());
    for (int some = 1, mostSeats = 0, fewestSeats = 0; some < teams; ++some) {
        mostSeats += sizes[some - 1];
        fewestSeats += sizes[teams - some];
        // The largest teams, or those that have the best people; the smallest, or those that have the weakest.
        const qint64 heavy = qMax(sums.lowest(mostSeats), sums.highest(some) + sums.lowest(fewestSeats - some));
        const qint64 light = qMin(sums.highest(fewestSeats), sums.lowest(some) + sums.highest(mostSeats - some));
        const qint64 weakest = qMin((sums.all() - heavy) / (teams - some), light / some);
        const qint64 strongest = qMax(ceilDivide(heavy, some), ceilDivide(sums.all() - light, teams - some));
        if (weakest < bounds.weakestAtMost / mostWeight)
            bounds.weakestAtMost = weakest * mostWeight;
        bounds.strongestAtLeast = qMax(bounds.strongestAtLeast, strongest * leastWeight);
    }
}

} // namespace

qint64 commonMultiple(const std::vector<int>& first, const std::vector<int>& targets, int people, qint64 largest)
{
    qint64 scale = 1;
    const auto include = [&](qint64 size) {
        if (size >= 1 && size <= people && std::lcm(scale, size) <= largest)
            scale = std::lcm(scale, size);
    };
    std::ranges::for_each(first, include);
    for (int distance = 1; distance < people; ++distance) {
        include(targets.front() + distance);
        include(targets.back() - distance);
    }
    for (int size = 1; size <= people; ++size)
        include(size);
    return scale;
}

TotalGrid::TotalGrid(const SpreadTerm& term)
    : m_term(&term)
    , m_base(term.ratings.front())
{
    for (const qint64 rating : term.ratings)
        m_step = std::gcd(m_step, rating - m_base);
    m_step = qMax<qint64>(m_step, 1);
}

qint64 TotalGrid::atMost(qint64 strength, int size) const
{
    return m_base * size + m_step * floorDivide(floorDivide(strength, m_term->weight(size)) - m_base * size, m_step);
}

qint64 TotalGrid::atLeast(qint64 strength, int size) const
{
    return m_base * size + m_step * ceilDivide(ceilDivide(strength, m_term->weight(size)) - m_base * size, m_step);
}

std::pair<qint64, qint64> TotalGrid::totalsWithin(StrengthBounds reached, qint64 spread, int size, qint64 all,
                                                  std::span<const SizeClass> others) const
{
    const qint64 low = reached.strongestAtLeast - spread;
    const qint64 high = reached.weakestAtMost + spread;
    qint64 othersLeast = 0;
    qint64 othersMost = 0;
    for (const SizeClass& other : others) {
        if (other.teams > 0) {
            othersLeast += other.teams * atLeast(low, other.size);
            othersMost += other.teams * atMost(high, other.size);
        }
    }
    return {qMax(atLeast(low, size), all - othersMost), qMin(atMost(high, size), all - othersLeast)};
}

StrengthBounds SpreadTerm::bounds(const std::vector<int>& sizes) const
{
    const RatingSums sums(ratings);
    const std::vector<SizeClass> classes = sizeClasses(sizes);
    StrengthBounds found = boundsByTotal(*this, classes, sums);
    tightenByUnits(found, *this, classes, sums);
    tightenByTeamSets(found, *this, sizes, sums);
    return found;
}

/// The narrowest range of strengths that reaches both bounds and has a possible total for every size.
qint64 SpreadTerm::floor(int atLevel, const std::vector<int>& sizes) const
{
    if (atLevel != level)
        return 0;
    const StrengthBounds reached = bounds(sizes);
    const std::vector<SizeClass> classes = sizeClasses(sizes);
    const TotalGrid grid(*this);
    qint64 strongest = endless;
    for (const auto [size, teams] : classes)
        strongest = qMin(strongest, strength(grid.atLeast(reached.strongestAtLeast, size), size));
    qint64 narrowest = endless;
    qint64 highestLow = reached.weakestAtMost;
    for (int tries = 0;; ++tries) {
        qint64 low = -endless;
        for (const auto [size, teams] : classes)
            low = qMax(low, strength(grid.atMost(highestLow, size), size));
        if (strongest - low >= narrowest || tries == 64)
            return qMax<qint64>(0, qMin(narrowest, strongest - low));
        qint64 high = strongest;
        for (const auto [size, teams] : classes)
            high = qMax(high, strength(grid.atLeast(low, size), size));
        narrowest = qMin(narrowest, high - low);
        highestLow = low - 1;
    }
}

std::pair<qint64, qint64> SpreadTerm::Tally::range(const std::vector<int>& sizes) const
{
    std::pair ends(endless, -endless);
    for (int team = 0; team < count(sizes); ++team) {
        const qint64 value = term->strength(totals[team], sizes[team]);
        ends = {qMin(ends.first, value), qMax(ends.second, value)};
    }
    return ends;
}

} // namespace fairteams
