#pragma once

#include "core/objective/Instance.h"
#include "core/solve/StepBudget.h"

namespace fairteams {

/// The lines of the choices as one price, less what every seating pays. A seating's regrets, of its units and of its
/// teams' sizes, are never negative and add up to that. They come from the dual prices of the best flow, so a best
/// seating has next to none, and most seats are ruled out by theirs alone.
class ChoiceRegrets
{
public:
    /// Every topic of the instance runs.
    ChoiceRegrets(const Instance& instance, const Cost& ceilings, int lastLevel, StepBudget& budget);

    qint64 ofUnit(int unit, int team) const { return m_byUnit[unit][team]; }
    qint64 ofSize(int team, int size) const { return m_seatPrices[team] * size - m_leastSeatPrices[team]; }
    /// What a seating within the ceilings may regret in all.
    qint64 room() const { return m_room; }

private:
    std::vector<std::vector<qint64>> m_byUnit;
    std::vector<qint64> m_seatPrices; ///< By team, as is the next.
    std::vector<qint64> m_leastSeatPrices;
    qint64 m_room = 0;
};

} // namespace fairteams
