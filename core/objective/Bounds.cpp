#include "core/objective/Bounds.h"

#include <algorithm>
#include <limits>
#include <numeric>
#include <queue>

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
StrengthBounds boundsByTotal(const Instance& instance, const std::vector<SizeClass>& classes, const RatingSums& sums)
{
    const TotalGrid grid(instance);
    const auto firstStrength = [&](auto reached) {
        qint64 low = 0;
        qint64 high = 1 + (instance.averageScale == 0 ? sums.all() : (sums.highest(1) + 1) * instance.averageScale);
        while (low < high) {
            const qint64 middle = low + (high - low) / 2;
            std::tie(low, high) = reached(middle) ? std::pair(low, middle) : std::pair(middle + 1, high);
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
void tightenByUnits(StrengthBounds& bounds, const Instance& instance, const std::vector<SizeClass>& classes,
                    const RatingSums& sums)
{
    for (const Unit& unit : instance.units) {
        qint64 least = endless;
        qint64 most = -1;
        for (const auto [size, teams] : classes) {
            if (size >= unit.size()) {
                least = qMin(least, instance.strength(unit.skill + sums.lowest(size - unit.size()), size));
                most = qMax(most, instance.strength(unit.skill + sums.highest(size - unit.size()), size));
            }
        }
        if (most >= 0)
            bounds = {qMin(bounds.weakestAtMost, most), qMax(bounds.strongestAtLeast, least)};
    }
}

/// Some teams together hold at least, or at most, a certain total, and the others share what is left.
void tightenByTeamSets(StrengthBounds& bounds, const Instance& instance, std::vector<int> sizes, const RatingSums& sums)
{
    std::ranges::sort(sizes, std::greater());
    const int teams = count(sizes);
    const qint64 leastWeight = instance.weight(sizes.front());
    const qint64 mostWeight = instance.weight(sizes.back());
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

/// The narrowest range of strengths that reaches both bounds and has a possible total for every size.
qint64 spreadFloor(const Instance& instance, const std::vector<int>& sizes)
{
    const StrengthBounds bounds = strengthBounds(instance, sizes);
    const std::vector<SizeClass> classes = sizeClasses(sizes);
    const TotalGrid grid(instance);
    qint64 strongest = endless;
    for (const auto [size, teams] : classes)
        strongest = qMin(strongest, instance.strength(grid.atLeast(bounds.strongestAtLeast, size), size));
    qint64 narrowest = endless;
    qint64 ceiling = bounds.weakestAtMost;
    for (int tries = 0;; ++tries) {
        qint64 low = -endless;
        for (const auto [size, teams] : classes)
            low = qMax(low, instance.strength(grid.atMost(ceiling, size), size));
        if (strongest - low >= narrowest || tries == 64)
            return qMax<qint64>(0, qMin(narrowest, strongest - low));
        qint64 high = strongest;
        for (const auto [size, teams] : classes)
            high = qMax(high, instance.strength(grid.atLeast(low, size), size));
        narrowest = qMin(narrowest, high - low);
        ceiling = low - 1;
    }
}

qint64 stationFloor(const Instance& instance)
{
    qint64 floor = 0;
    for (const Unit& unit : instance.units) {
        if (count(unit.visited) < instance.teams())
            continue;
        qint64 fewest = endless;
        for (int team = 0; team < instance.teams(); ++team)
            fewest = qMin<qint64>(fewest, std::ranges::count(unit.visited, team));
        floor += fewest;
    }
    return floor;
}

} // namespace

std::vector<SizeClass> sizeClasses(std::vector<int> sizes)
{
    std::ranges::sort(sizes, std::greater());
    std::vector<SizeClass> classes;
    for (const int size : sizes) {
        if (classes.empty() || classes.back().size != size)
            classes.push_back({size, 0});
        ++classes.back().teams;
    }
    return classes;
}

qint64 sizeFloor(const Instance& instance)
{
    // Teams start with their pinned people or, if nobody is pinned, with one of the largest groups each. The others
    // then go, one by one, where they cost least.
    std::vector<int> sizes(instance.teams());
    std::vector<int> groups;
    for (const Unit& unit : instance.units) {
        groups.push_back(unit.size());
        if (unit.pin != unpinned)
            sizes[unit.pin] += unit.size();
    }
    if (std::ranges::max(sizes) == 0) {
        std::ranges::sort(groups, std::greater());
        std::vector<int> order(sizes.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, std::greater(), [&](int team) { return instance.targets[team]; });
        for (int rank = 0; rank < (instance.sizeGoal == SizeGoal::Even ? count(sizes) : 1); ++rank)
            sizes[order[rank]] = groups[rank];
    }
    const auto marginal = [&](int team) {
        return std::pair(instance.sizeCost(team, sizes[team]) - instance.sizeCost(team, sizes[team] + 1), team);
    };
    std::priority_queue<std::pair<qint64, int>> cheapest;
    for (int team = 0; team < count(sizes); ++team)
        cheapest.push(marginal(team));
    for (int seated = std::accumulate(sizes.begin(), sizes.end(), 0); seated < count(instance.people); ++seated) {
        const int team = cheapest.top().second;
        cheapest.pop();
        ++sizes[team];
        cheapest.push(marginal(team));
    }
    qint64 floor = 0;
    for (int team = 0; team < count(sizes); ++team)
        floor += instance.sizeCost(team, sizes[team]);
    return floor;
}

qint64 traitFloor(const Instance& instance, const Trait& trait, int holders, std::span<const SizeClass> classes)
{
    QVarLengthArray<int, 16> held(count(classes));
    std::ranges::fill(held, 0);
    qint64 floor = 0;
    while (holders > 0) {
        int best = -1;
        qint64 cheapest = endless;
        for (int at = 0; at < count(classes); ++at) {
            const int size = classes[at].size;
            const qint64 price =
                instance.traitCost(trait, held[at] + 1, size) - instance.traitCost(trait, held[at], size);
            if (classes[at].teams > 0 && held[at] < size && price < cheapest)
                std::tie(best, cheapest) = std::pair(at, price);
        }
        if (best < 0)
            return endless / 1'000'000;
        const int taken = qMin(holders, classes[best].teams);
        floor += taken * cheapest;
        holders -= taken;
        ++held[best];
    }
    return floor;
}

qint64 levelFloor(const Instance& instance, int level, const std::vector<int>& sizes)
{
    if (level == instance.spreadLevel)
        return instance.balanced ? spreadFloor(instance, sizes) : 0;
    if (level == instance.stationLevel())
        return stationFloor(instance);
    const std::vector<SizeClass> classes = sizeClasses(sizes);
    qint64 floor = 0;
    for (const auto [size, teams] : classes)
        floor += instance.holderSquares[level] * size * size * teams;
    for (const Trait& trait : instance.traits) {
        if (trait.level != level)
            continue;
        const qint64 spreadOut = traitFloor(instance, trait, trait.holders, classes);
        floor += trait.pairCost == 0 ? spreadOut : qMax(spreadOut, trait.pairCost * trait.pairsInsideGroups);
    }
    return floor;
}

TotalGrid::TotalGrid(const Instance& instance)
    : m_instance(&instance)
    , m_base(instance.ratings.front())
{
    for (const qint64 rating : instance.ratings)
        m_step = std::gcd(m_step, rating - m_base);
    m_step = qMax<qint64>(m_step, 1);
}

qint64 TotalGrid::atMost(qint64 strength, int size) const
{
    return m_base * size +
           m_step * floorDivide(floorDivide(strength, m_instance->weight(size)) - m_base * size, m_step);
}

qint64 TotalGrid::atLeast(qint64 strength, int size) const
{
    return m_base * size + m_step * ceilDivide(ceilDivide(strength, m_instance->weight(size)) - m_base * size, m_step);
}

StrengthBounds strengthBounds(const Instance& instance, const std::vector<int>& sizes)
{
    const RatingSums sums(instance.ratings);
    const std::vector<SizeClass> classes = sizeClasses(sizes);
    StrengthBounds bounds = boundsByTotal(instance, classes, sums);
    tightenByUnits(bounds, instance, classes, sums);
    tightenByTeamSets(bounds, instance, sizes, sums);
    return bounds;
}

} // namespace fairteams
