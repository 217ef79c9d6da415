#pragma once

#include "core/objective/terms/SpreadTerm.h"

#include <limits>

namespace fairteams {

/// Even out: the gap between the highest and the lowest team average of each column, in millionths of its standard
/// deviation. The largest gap is the first line, the next largest the second, and so on. They are no sums over teams.
struct EvenTerm {
    static constexpr double perDeviation = 1e6;

    struct Numbers {
        SpreadTerm values; ///< As ratings above the lowest, for its bounds. It has no level.
        double deviation = 0;

        qint64 costOf(double gap) const
        {
            return deviation > 0 && gap > 0 ? qRound64(gap / deviation * perDeviation) : 0;
        }
    };

    /// The lowest and the highest average among some teams.
    struct Extent {
        double lowest = std::numeric_limits<double>::max();
        double highest = 0;

        static Extent of(qint64 total, qint64 size)
        {
            const double average = static_cast<double>(total) / static_cast<double>(qMax<qint64>(size, 1));
            return size == 0 ? Extent() : Extent{average, average};
        }
        Extent with(Extent other) const { return {qMin(lowest, other.lowest), qMax(highest, other.highest)}; }
    };

    class Tally
    {
    public:
        Tally(const EvenTerm& term, int teams)
            : m_term(&term)
            , m_teams(teams)
            , m_totals(term.columns.size() * teams)
            , m_extents(2 * m_totals.size())
        {
        }
        qint64 follow(const UnitMove& move, Cost& cost) { return m_term->isOn() ? remeasure(move, cost) : 0; }

    private:
        qint64 remeasure(const UnitMove& move, Cost& cost);

        const EvenTerm* m_term;
        int m_teams;
        std::vector<qint64> m_totals;  ///< By column and team.
        std::vector<Extent> m_extents; ///< For each column a binary tree with the teams as leaves and the root at 1.
    };

    /// What the teams that an exact search has completed show of one column. Further teams can only widen the gap.
    struct Reach {
        Extent extent;
        qint64 totalLeft = 0;
        qint64 peopleLeft = 0;
    };
    using Reaches = SmallArray<Reach, 4>;
    using Totals = SmallArray<qint64, 4>; ///< Of one team, by column.

    int level = noLevel;
    std::vector<Numbers> columns;
    bool largestFirst = true; ///< Else each column keeps its own line, as the allowance needs.

    bool isOn() const { return level != noLevel; }
    bool owns(int atLevel) const { return isOn() && atLevel >= level && atLevel < level + count(columns); }
    /// Before the first team; empty unless a line up to the level is the term's.
    Reaches firstReaches(int lastLevel) const;
    Totals totalsOf(std::span<const int> units) const;
    /// Takes in a team, and puts the gaps so far into the cost.
    void reach(std::span<const qint64> totals, int size, Reaches& reaches, Cost& cost) const;

    /// Puts the gap of a column among those of the columns before it, which stand from `first` on.
    void placeGap(qint64 gap, Cost& cost, int first, int column) const;

    static void addTeamCost(const WholeTeam& /*team*/, Cost& /*cost*/) {}
    qint64 floor(int atLevel, const std::vector<int>& sizes) const;
    void addKey(int unit, int lastLevel, Key& key) const;
    static bool tellsTeamsApart(int /*lastLevel*/) { return false; }
};

} // namespace fairteams
