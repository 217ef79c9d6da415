#pragma once

#include "core/objective/terms/Term.h"

#include <numeric>

namespace fairteams {

/// A team above this size is larger than most.
inline int usualSize(std::vector<int> sizes)
{
    std::ranges::sort(sizes);
    return sizes.empty() ? 0 : sizes[(sizes.size() - 1) / 2];
}

/// Everyone in a team that is larger than most pays for each turn that they have had in such a team.
struct TurnTerm {
    struct Tally {
        const TurnTerm* term;
        std::vector<qint64> turns; ///< By team.

        Tally(const TurnTerm& of, int teams)
            : term(&of)
            , turns(of.isOn() ? teams : 0)
        {
        }
        qint64 follow(const UnitMove& move, Cost& cost)
        {
            if (!term->isOn())
                return 0;
            qint64& held = turns[move.team];
            if (move.sizeBefore > term->usual)
                cost[term->level] -= held;
            held += move.sign * term->byUnit[move.unit];
            if (move.sizeAfter > term->usual)
                cost[term->level] += held;
            return 1;
        }
    };

    int level = noLevel;
    int usual = 0;
    std::vector<int> byUnit;
    std::vector<int> fewestFirst; ///< The turns of each person.

    bool isOn() const { return level != noLevel; }

    void addTeamCost(const WholeTeam& team, Cost& cost) const
    {
        if (!isOn() || team.size <= usual)
            return;
        for (const int unit : team.units)
            cost[level] += byUnit[unit];
    }
    /// The seats of the larger teams go to those with the fewest turns.
    qint64 floor(int atLevel, const std::vector<int>& sizes) const
    {
        int seats = 0;
        for (const int size : sizes) {
            if (atLevel == level && size > usual)
                seats += size;
        }
        return std::accumulate(fewestFirst.begin(), fewestFirst.begin() + seats, qint64{0});
    }
    void addKey(int unit, int lastLevel, Key& key) const
    {
        if (isOn() && level <= lastLevel)
            key.push_back(byUnit[unit]);
    }
    static bool tellsTeamsApart(int /*lastLevel*/) { return false; }
};

} // namespace fairteams
