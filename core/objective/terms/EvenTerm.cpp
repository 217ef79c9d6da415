#include "core/objective/terms/EvenTerm.h"

#include <numeric>

namespace fairteams {

namespace {

qint64 gapFloor(const EvenTerm::Numbers& numbers, const std::vector<int>& sizes)
{
    constexpr qint64 largestStrength = 100'000'000'000'000'000;
    SpreadTerm values = numbers.values;
    values.averageScale = 1;
    const qint64 largestScale = largestStrength / (std::ranges::max(values.ratings) + 1);
    for (const int size : sizes) {
        if (values.averageScale > largestScale / size)
            return 0;
        values.averageScale = std::lcm<qint64>(values.averageScale, size);
    }
    return numbers.costOf(static_cast<double>(values.floor(values.level, sizes)) /
                          static_cast<double>(values.averageScale));
}

} // namespace

void EvenTerm::placeGap(qint64 gap, Cost& cost, int first, int column) const
{
    int at = first + column;
    for (; largestFirst && at > first && cost[at - 1] < gap; --at)
        cost[at] = cost[at - 1];
    cost[at] = gap;
}

qint64 EvenTerm::Tally::remeasure(const UnitMove& move, Cost& cost)
{
    qint64 steps = 0;
    for (int column = 0; column < count(m_term->columns); ++column) {
        const Numbers& numbers = m_term->columns[column];
        const std::span tree = std::span(m_extents).subspan(std::size_t{2} * column * m_teams);
        std::size_t node = m_teams + move.team;
        qint64& total = m_totals[column * m_teams + move.team];
        total += move.sign * numbers.values.skills[move.unit];
        tree[node] = Extent::of(total, move.sizeAfter);
        for (steps += 3; node > 1; node /= 2, ++steps)
            tree[node / 2] = tree[node].with(tree[node ^ 1U]);
        m_term->placeGap(numbers.costOf(tree[1].highest - tree[1].lowest), cost, m_term->level, column);
    }
    return steps;
}

EvenTerm::Reaches EvenTerm::firstReaches(int lastLevel) const
{
    Reaches reaches;
    if (level > lastLevel)
        return reaches;
    for (int column = 0; column < count(columns); ++column) {
        const std::vector<qint64>& values = columns[column].values.ratings;
        reaches.append({{}, std::reduce(values.begin(), values.end()), count(values)});
    }
    return reaches;
}

EvenTerm::Totals EvenTerm::totalsOf(std::span<const int> units) const
{
    Totals totals;
    for (const Numbers& numbers : columns) {
        totals.append(0);
        for (const int unit : units)
            totals.back() += numbers.values.skills[unit];
    }
    return totals;
}

void EvenTerm::reach(std::span<const qint64> totals, int size, Reaches& reaches, Cost& cost) const
{
    for (int column = 0; column < count(reaches); ++column) {
        auto& [extent, totalLeft, peopleLeft] = reaches[column];
        totalLeft -= totals[column];
        peopleLeft -= size;
        // Of the teams to come, one has at least the average of those who are left, and one at most.
        extent = extent.with(Extent::of(totals[column], size)).with(Extent::of(totalLeft, peopleLeft));
        placeGap(columns[column].costOf(extent.highest - extent.lowest), cost, level, column);
    }
}

/// Each column has a floor of its own, so the second largest gap is at least the second largest floor.
qint64 EvenTerm::floor(int atLevel, const std::vector<int>& sizes) const
{
    if (!owns(atLevel))
        return 0;
    Cost floors(count(columns));
    for (int column = 0; column < count(columns); ++column)
        placeGap(gapFloor(columns[column], sizes), floors, 0, column);
    return floors[atLevel - level];
}

void EvenTerm::addKey(int unit, int lastLevel, Key& key) const
{
    if (level > lastLevel)
        return;
    for (const Numbers& numbers : columns)
        key.push_back(numbers.values.skills[unit]);
}

} // namespace fairteams
