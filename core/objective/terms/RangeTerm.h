#pragma once

#include "core/objective/terms/Term.h"

namespace fairteams {

/// Similar level: each team's highest rating minus its lowest.
struct RangeTerm {
    struct Ends {
        qint64 lowest = 0;
        qint64 highest = 0;

        Ends with(Ends other) const { return {qMin(lowest, other.lowest), qMax(highest, other.highest)}; }
    };

    class Tally
    {
    public:
        Tally(const RangeTerm& term, int teams)
            : m_term(&term)
            , m_members(term.isOn() ? teams : 0)
            , m_ends(m_members.size())
            , m_seat(term.byUnit.size())
        {
        }
        qint64 follow(const UnitMove& move, Cost& cost) { return m_term->isOn() ? remeasure(move, cost) : 0; }

    private:
        qint64 remeasure(const UnitMove& move, Cost& cost);

        const RangeTerm* m_term;
        std::vector<std::vector<int>> m_members;
        std::vector<Ends> m_ends;
        std::vector<int> m_seat; ///< By unit: its position among its team's members.
    };

    int level = noLevel;
    std::vector<Ends> byUnit;
    std::vector<qint64> sorted; ///< Everyone's rating, lowest first.

    bool isOn() const { return level != noLevel; }
    Ends endsOf(std::span<const int> units) const;

    void addTeamCost(const WholeTeam& team, Cost& cost) const;
    qint64 floor(int atLevel, const std::vector<int>& sizes) const;
    void addKey(int unit, int lastLevel, Key& key) const
    {
        if (isOn() && level <= lastLevel)
            key.insert(key.end(), {byUnit[unit].lowest, byUnit[unit].highest});
    }
    static bool tellsTeamsApart(int /*lastLevel*/) { return false; }
};

/// The order of the sizes in which to cut a sorted list so that the pieces span least. No split does better than that
/// cut: teams that overlap span all that lies between their ends, and cutting that stretch spans no more.
/// Nothing if there are too many different sizes to try every order.
std::optional<std::vector<int>> bestCut(const std::vector<qint64>& sorted, const std::vector<int>& sizes);

} // namespace fairteams
