#pragma once

#include "core/objective/terms/SpreadTerm.h"

namespace fairteams {

/// The sum of the teams' squared distances from the mean strength. It levels the teams between the strongest and the
/// weakest. With averages, the mean is that of all who play.
class VarianceTerm
{
public:
    struct Tally {
        const VarianceTerm* term;
        std::vector<qint64> totals; ///< By team.

        Tally(const VarianceTerm& of, int teams)
            : term(&of)
            , totals(of.isOn() ? teams : 0)
        {
        }
        qint64 follow(const UnitMove& move, Cost& cost)
        {
            if (!term->isOn())
                return 0;
            qint64& total = totals[move.team];
            cost[term->level()] -= term->costOf(total, move.sizeBefore);
            total += move.sign * term->m_skills[move.unit];
            cost[term->level()] += term->costOf(total, move.sizeAfter);
            return 1;
        }
    };

    VarianceTerm() = default;
    VarianceTerm(int level, const SpreadTerm& spread, const std::vector<int>& targets);

    bool isOn() const { return m_level != noLevel; }
    int level() const { return m_level; }
    /// Of one team whose ratings add up to `total`, in thousandths.
    qint64 teamCost(qint64 total, int size) const { return costOf((total / m_unit - size * m_lowest) / m_step, size); }
    /// The least that these teams cost if their ratings add up to `total`, in thousandths.
    qint64 floorFor(qint64 total, std::span<const SizeClass> classes) const;

    void addTeamCost(const WholeTeam& team, Cost& cost) const;
    qint64 floor(int atLevel, const std::vector<int>& sizes) const
    {
        return atLevel == m_level ? floorFor(m_all, sizeClasses(sizes)) : 0;
    }
    /// The spread comes before it, and has the same key.
    static void addKey(int /*unit*/, int /*lastLevel*/, Key& /*key*/) {}
    static bool tellsTeamsApart(int /*lastLevel*/) { return false; }

private:
    /// Of a team whose ratings are together so many steps above the lowest rating.
    qint64 costOf(qint64 steps, qint64 size) const
    {
        if (size == 0)
            return 0;
        const qint64 strength = m_scale == 0 ? steps * m_step + size * m_lowest : steps * m_scale / size;
        const qint64 distance = qMin(qAbs(strength - m_mean), m_farthest);
        return distance * distance;
    }

    int m_level = noLevel;
    qint64 m_unit = 1;            ///< The thousandths that all ratings are a multiple of.
    qint64 m_lowest = 0;          ///< The lowest rating, in that unit.
    qint64 m_step = 1;            ///< What ratings differ by a multiple of, in that unit.
    qint64 m_all = 0;             ///< In thousandths.
    std::vector<qint64> m_skills; ///< By unit, in steps above the lowest rating.
    qint64 m_scale = 0;           ///< With averages, a multiple of the likely team sizes; with totals, 0.
    qint64 m_mean = 0;
    qint64 m_farthest = 0; ///< Greater distances count as this one, so that the sum has room in 64 bits.
};

} // namespace fairteams
