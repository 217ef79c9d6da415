#pragma once

#include "core/solve/optimise/SearchSpace.h"

#include <optional>

namespace fairteams {

/// Looks ahead on the lines of the choices. They come first and leave few seatings, but with topics as teams and any
/// sizes an exact search would go through all the others too before it saw that.
/// The lines are added up to one price, in which an earlier one weighs more. A split within the ceiling of each line is
/// within the price of the ceilings, whatever the weights are.
class ChoiceFloor
{
public:
    ChoiceFloor(const Instance& instance, const SearchSpace& space, const Cost& ceilings, int lastLevel);

    /// False if the units that are left cannot fill the open teams within the ceilings, with so much spent already.
    bool restCanFit(const SearchSpace& space, const Cost& spent);

private:
    static constexpr qint64 barred = -1;

    qint64 priceOf(const Cost& cost) const;
    qint64 price(int kind, int teamClass) const { return m_prices[kind * m_classes + teamClass]; }
    std::optional<qint64> leastSurcharge(const SearchSpace& space, int teamClass);

    int m_firstLevel;
    int m_lastLevel;
    int m_classes;
    qint64 m_ceiling;
    std::vector<qint64> m_prices;   ///< By kind and class of teams: what one unit pays there, or `barred`.
    std::vector<qint64> m_cheapest; ///< Scratch, by kind: its least price in an open team.
    std::vector<std::pair<qint64, int>> m_offers; ///< Scratch: a surcharge for each person, and how many would pay it.
};

} // namespace fairteams
