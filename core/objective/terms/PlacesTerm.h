#pragma once

#include "core/model/Goal.h"
#include "core/objective/terms/Term.h"

namespace fairteams {

/// People beyond a team's largest size, or missing from its smallest. They count as broken rules.
struct PlacesTerm {
    struct Tally {
        const PlacesTerm* term;

        Tally(const PlacesTerm& of, int /*teams*/)
            : term(&of)
        {
        }
        qint64 follow(const UnitMove& move, Cost& cost) const
        {
            if (!term->isOn())
                return 0;
            cost[conflictLevel] += term->misfit(move.team, move.sizeAfter) - term->misfit(move.team, move.sizeBefore);
            return 1;
        }
    };

    std::vector<SizeRange> ranges; ///< By team.
    bool sizesAreFree = false;     ///< Teams of different sizes could otherwise trade their numbers.

    bool isOn() const { return !ranges.empty(); }
    qint64 misfit(int team, qint64 size) const
    {
        return !isOn() || size == 0 ? 0 : std::max({qint64{0}, size - ranges[team].most, ranges[team].least - size});
    }

    void addTeamCost(const WholeTeam& team, Cost& cost) const { cost[conflictLevel] += misfit(team.index, team.size); }
    static qint64 floor(int /*level*/, const std::vector<int>& /*sizes*/) { return 0; }
    /// It knows nothing of a unit. Proofs take in the ranges with the sizes.
    static void addKey(int /*unit*/, int /*lastLevel*/, Key& /*key*/) {}
    bool tellsTeamsApart(int /*lastLevel*/) const { return isOn() && sizesAreFree; }
};

} // namespace fairteams
