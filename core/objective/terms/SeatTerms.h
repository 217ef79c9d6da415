#pragma once

#include "core/objective/terms/Term.h"

namespace fairteams {

/// What a unit pays for being in one team.
struct SeatPrice {
    int level = 0;
    int team = 0;
    int price = 0; ///< Never negative. Prices for the same level and team add up.
};

/// The terms that put a price on a unit in a team, whoever else is there.
struct SeatTerms {
    struct Tally {
        const SeatTerms* terms;

        Tally(const SeatTerms& of, int /*teams*/)
            : terms(&of)
        {
        }
        qint64 follow(const UnitMove& move, Cost& cost) const
        {
            if (terms->levels.empty())
                return 0;
            for (const SeatPrice& seat : terms->prices[move.unit]) {
                if (seat.team == move.team)
                    cost[seat.level] += move.sign * seat.price;
            }
            return count(terms->prices[move.unit]) / 4;
        }
    };

    std::vector<std::vector<SeatPrice>> prices; ///< By unit.
    std::vector<int> levels;                    ///< Of the terms, in rising order.

    void addTeamCost(const WholeTeam& team, Cost& cost) const
    {
        for (const int unit : team.units)
            Tally(*this, 0).follow({unit, team.index, 1}, cost);
    }

    /// Each unit pays at least the price of its cheapest team.
    qint64 floor(int level, const std::vector<int>& sizes) const
    {
        qint64 least = 0;
        for (const std::vector<SeatPrice>& seats : prices) {
            if (seats.size() < sizes.size())
                continue;
            std::vector<qint64> byTeam(sizes.size());
            for (const SeatPrice& seat : seats) {
                if (seat.level == level)
                    byTeam[seat.team] += seat.price;
            }
            least += std::ranges::min(byTeam);
        }
        return least;
    }

    void addKey(int unit, int lastLevel, Key& key) const
    {
        for (const SeatPrice& seat : prices[unit]) {
            if (seat.level <= lastLevel)
                key.insert(key.end(), {seat.level, seat.team, seat.price});
        }
    }

    bool tellsTeamsApart(int lastLevel) const { return !levels.empty() && levels.front() <= lastLevel; }
};

} // namespace fairteams
