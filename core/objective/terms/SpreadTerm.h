#pragma once

#include "core/base/Limits.h"
#include "core/model/Rating.h"
#include "core/objective/terms/Term.h"

namespace fairteams {

struct StrengthBounds {
    qint64 weakestAtMost = 0;
    qint64 strongestAtLeast = 0;
};

/// The strongest team's strength minus the weakest's. It is the one term that is no sum over teams and that a tally
/// does not keep up to date, as that takes a look at every team: searches hold strengths within a window instead.
struct SpreadTerm {
    struct Tally {
        const SpreadTerm* term;
        std::vector<qint64> totals; ///< By team.

        Tally(const SpreadTerm& of, int teams)
            : term(&of)
            , totals(teams)
        {
        }
        qint64 follow(const UnitMove& move, Cost& /*cost*/)
        {
            totals[move.team] += move.sign * term->skills[move.unit];
            return 0;
        }
        /// The weakest and the strongest team's strength.
        std::pair<qint64, qint64> range(const std::vector<int>& sizes) const;
    };

    int level = noLevel;
    std::vector<qint64> ratings; ///< By person, in thousandths.
    std::vector<qint64> skills;  ///< By unit: the sum of its ratings.
    std::vector<int> unitSizes;
    qint64 averageScale = 0; ///< With averages, a multiple of the likely team sizes; with totals, 0.
    qint64 tolerance = 0;    ///< In the units of strength().

    bool isOn() const { return level != noLevel; }
    /// Its part of a cost; 0 unless it is on.
    qint64 in(const Cost& cost) const { return isOn() ? cost[level] : 0; }
    /// What a team's total is multiplied by, so that totals or averages compare as whole numbers.
    qint64 weight(int size) const { return averageScale == 0 ? 1 : averageScale / qMax(size, 1); }
    qint64 strength(qint64 total, int size) const { return total * weight(size); }
    /// A difference of ratings as one of strengths. Averages never differ by more than the highest rating.
    qint64 toStrength(Rating gap) const
    {
        return averageScale == 0 ? gap.milli : qMin(gap, Rating::whole(limits::maxRating)).milli * averageScale;
    }
    /// The other way, rounded up.
    Rating toRating(qint64 gap) const { return {averageScale == 0 ? gap : (gap + averageScale - 1) / averageScale}; }
    /// What holds for every split with these sizes.
    StrengthBounds bounds(const std::vector<int>& sizes) const;

    static void addTeamCost(const WholeTeam& /*team*/, Cost& /*cost*/) {}
    qint64 floor(int atLevel, const std::vector<int>& sizes) const;
    void addKey(int unit, int lastLevel, Key& key) const
    {
        if (isOn() && level <= lastLevel)
            key.insert(key.end(), {skills[unit], averageScale});
    }
    static bool tellsTeamsApart(int /*lastLevel*/) { return false; }
};

/// The least common multiple of as many as keep it within `largest`: of `first`, then of the sizes near the targets.
qint64 commonMultiple(const std::vector<int>& first, const std::vector<int>& targets, int people, qint64 largest);

/// The totals that a team can have: ratings differ by multiples of their greatest common divisor, so totals of one
/// size do too.
class TotalGrid
{
public:
    explicit TotalGrid(const SpreadTerm& term);

    qint64 step() const { return m_step; }
    /// The largest possible total for a team of this size whose strength is at most the given one.
    qint64 atMost(qint64 strength, int size) const;
    /// The smallest possible total whose strength is at least the given one.
    qint64 atLeast(qint64 strength, int size) const;
    /// The least and the most total of a team that shares `all` with the others, within that spread of the bounds.
    std::pair<qint64, qint64> totalsWithin(StrengthBounds reached, qint64 spread, int size, qint64 all,
                                           std::span<const SizeClass> others) const;

private:
    const SpreadTerm* m_term;
    qint64 m_base;
    qint64 m_step = 0;
};

} // namespace fairteams
