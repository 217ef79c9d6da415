#include "core/solve/optimise/Levelling.h"

#include <cmath>
#include <numeric>

namespace fairteams {

Levelling::Levelling(const IncrementalCost& split, int level)
    : m_split(split)
    , m_usualSize(static_cast<double>(count(split.instance().people)) / split.instance().teams())
{
    const Objective& objective = split.instance().objective;
    if (objective.even.owns(level)) {
        for (const EvenTerm::Numbers& numbers : objective.even.columns)
            addColumn(numbers.values, true);
    } else if (level == objective.spread.level) {
        addColumn(objective.spread, objective.spread.averageScale != 0);
    }
    if (!m_byAverage)
        return;
    for (int size = 0; size <= count(split.instance().people); ++size)
        m_perSeat.push_back(m_usualSize / qMax(size, 1));
}

void Levelling::addColumn(const SpreadTerm& term, bool byAverage)
{
    const double mean =
        static_cast<double>(std::reduce(term.ratings.begin(), term.ratings.end())) / count(term.ratings);
    double squares = 0;
    for (const qint64 rating : term.ratings)
        squares += (static_cast<double>(rating) - mean) * (static_cast<double>(rating) - mean);
    const double deviation = qMax(1.0, std::sqrt(squares / count(term.ratings)));
    Measure& column = m_columns.emplace_back(Measure{{}, mean / deviation});
    for (int unit = 0; unit < count(term.skills); ++unit)
        column.values.push_back((static_cast<double>(term.skills[unit]) - mean * term.unitSizes[unit]) / deviation);
    m_byAverage = byAverage;
}

void Levelling::restart()
{
    for (Measure& column : m_columns) {
        column.totals.assign(m_split.sizes().size(), 0);
        for (int unit = 0; unit < count(column.values); ++unit)
            column.totals[m_split.teamOf()[unit]] += column.values[unit];
        column.slopes.clear();
        for (int team = 0; team < count(column.totals); ++team)
            column.slopes.push_back(slopeOf(column, team));
    }
}

double Levelling::changeBy(const Exchange& exchange)
{
    const int sizeA = m_split.sizes()[exchange.a];
    const int sizeB = m_split.sizes()[exchange.b];
    double change = 0;
    for (Measure& column : m_columns) {
        column.shift = 0;
        for (const int unit : exchange.in)
            column.shift += column.values[unit];
        for (const int unit : exchange.out)
            column.shift -= column.values[unit];
        const double a = distance(column, column.totals[exchange.a], sizeA);
        const double b = distance(column, column.totals[exchange.b], sizeB);
        const double nextA = distance(column, column.totals[exchange.a] + column.shift, sizeA + exchange.gain);
        const double nextB = distance(column, column.totals[exchange.b] - column.shift, sizeB - exchange.gain);
        change += column.weight * (nextA * nextA + nextB * nextB - a * a - b * b);
    }
    return change;
}

int Levelling::firstSwapBelow(double most, int unit, int from) const
{
    const std::vector<int>& teamOf = m_split.teamOf();
    const std::vector<int>& sizes = m_split.sizes();
    const int a = teamOf[unit];
    const double scaleA = m_byAverage ? m_perSeat[sizes[a]] : 1;
    for (int other = from; other < count(teamOf); ++other) {
        const int b = teamOf[other];
        const double scaleB = m_byAverage ? m_perSeat[sizes[b]] : 1;
        const double squares = scaleA * scaleA + scaleB * scaleB;
        double change = 0;
        for (const Measure& column : m_columns) {
            const double shift = column.values[other] - column.values[unit];
            change += column.weight * shift * (column.slopes[a] - column.slopes[b] + shift * squares);
        }
        if (change < most && change != 0 && b != a)
            return other;
    }
    return count(teamOf);
}

double Levelling::offsetOf(int unit) const
{
    double offset = 0;
    for (const Measure& column : m_columns)
        offset += std::abs(column.slopes[m_split.teamOf()[unit]]);
    return offset;
}

double Levelling::slopeOf(const Measure& column, int team) const
{
    const int size = m_split.sizes()[team];
    return 2 * distance(column, column.totals[team], size) * (m_byAverage ? m_perSeat[size] : 1);
}

void Levelling::follow(const Exchange& exchange)
{
    for (Measure& column : m_columns) {
        column.totals[exchange.a] += column.shift;
        column.totals[exchange.b] -= column.shift;
        for (const int team : {exchange.a, exchange.b})
            column.slopes[team] = slopeOf(column, team);
    }
}

void Levelling::weighByGaps()
{
    if (m_columns.size() < 2)
        return;
    const auto gapOf = [&](const Measure& column) {
        double lowest = 0;
        double highest = 0;
        for (int team = 0; team < count(column.totals); ++team) {
            const double offset = distance(column, column.totals[team], m_split.sizes()[team]);
            lowest = qMin(lowest, offset);
            highest = qMax(highest, offset);
        }
        return highest - lowest;
    };
    Measure& widest = *std::ranges::max_element(m_columns, {}, gapOf);
    for (Measure& column : m_columns)
        column.weight = &column == &widest ? qMin(column.weight * 1.05, 6.0) : qMax(column.weight * 0.98, 1.0);
}

} // namespace fairteams
