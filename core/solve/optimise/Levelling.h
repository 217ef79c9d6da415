#pragma once

#include "core/solve/optimise/Exchanges.h"

namespace fairteams {

/// A smooth stand-in for lines that look only at the extreme teams: the sum of all teams' squared distances from the
/// mean, over some columns in their standard deviations. It prices an exchange without making it.
class Levelling
{
public:
    /// For the rating or for the columns to even out, whichever the level is about. Otherwise it is off.
    Levelling(const IncrementalCost& split, int level);

    bool isOn() const { return !m_columns.empty(); }
    /// Reads the split afresh.
    void restart();
    double changeBy(const Exchange& exchange);
    /// The first unit from `from` on whose swap with `unit` would change less than `most`, were they of one size.
    /// Without one it gives the number of units.
    int firstSwapBelow(double most, int unit, int from) const;
    /// How far the unit's team is from the mean, in some measure.
    double offsetOf(int unit) const;
    /// Follows the exchange that was priced last.
    void follow(const Exchange& exchange);
    /// Makes the columns with the widest gaps count more, as the lines see only those.
    void weighByGaps();

private:
    struct Measure {
        std::vector<double> values; ///< By unit, less the mean of as many people.
        double perPerson = 0;       ///< Where totals are compared: what each person adds beyond that.
        double weight = 1;
        std::vector<double> totals = {}; ///< By team.
        std::vector<double> slopes = {}; ///< By team: how fast its squared distance grows with its total.
        double shift = 0;                ///< What the exchange that was priced last brings to its first team.
    };

    void addColumn(const SpreadTerm& term, bool byAverage);
    double slopeOf(const Measure& column, int team) const;
    double distance(const Measure& column, double total, int size) const
    {
        return m_byAverage ? total * m_perSeat[size] : total + column.perPerson * (size - m_usualSize);
    }

    const IncrementalCost& m_split;
    double m_usualSize;
    bool m_byAverage = false;
    std::vector<double> m_perSeat; ///< By size: the usual size divided by it.
    std::vector<Measure> m_columns;
};

} // namespace fairteams
