#pragma once

#include "core/objective/terms/Term.h"

namespace fairteams {

/// Pairs of team-mates with different values in a column that is kept the same. They count as broken rules.
struct SameTerm {
    struct Value {
        int column = 0;
        int value = 0; ///< Numbered across all columns.
    };

    class Tally
    {
    public:
        Tally(const SameTerm& term, int teams)
            : m_term(&term)
            , m_holders(static_cast<std::size_t>(teams) * (term.columns + term.values))
        {
        }
        qint64 follow(const UnitMove& move, Cost& cost)
        {
            if (!m_term->isOn())
                return 0;
            const int row = move.team * (m_term->columns + m_term->values);
            for (const auto [column, value] : m_term->byUnit[move.unit]) {
                qint16& filled = m_holders[row + column];
                qint16& alike = m_holders[row + m_term->columns + value];
                cost[conflictLevel] += move.sign * (filled - alike);
                filled = static_cast<qint16>(filled + move.sign);
                alike = static_cast<qint16>(alike + move.sign);
            }
            return 2;
        }

    private:
        const SameTerm* m_term;
        std::vector<qint16> m_holders; ///< By team: those with any value in each column, and then those with each.
    };

    int columns = 0;
    int values = 0;
    std::vector<std::vector<Value>> byUnit; ///< Each value that one of its people has, once.
    std::vector<int> groupOf;               ///< By unit: that of ValueGroups.

    bool isOn() const { return columns > 0; }
    int disagreements(int first, int second) const
    {
        if (!isOn())
            return 0;
        int found = 0;
        for (int at = 0; at < count(byUnit[first]); ++at) {
            for (const Value& other : byUnit[second])
                found += other.column == byUnit[first][at].column && other.value != byUnit[first][at].value ? 1 : 0;
        }
        return found;
    }
    /// Whether no unit has a blank, so that each is with its own group only.
    bool isFilledIn() const
    {
        return isOn() &&
               std::ranges::all_of(byUnit, [&](const std::vector<Value>& own) { return count(own) == columns; });
    }
    bool agree(int first, int second) const { return disagreements(first, second) == 0; }

    void addTeamCost(const WholeTeam& team, Cost& cost) const
    {
        if (!isOn())
            return;
        for (int at = 0; at < count(team.units); ++at) {
            cost[conflictLevel] += disagreements(team.units[at], team.units[at]) / 2;
            for (const int other : team.units.first(at))
                cost[conflictLevel] += disagreements(team.units[at], other);
        }
    }
    static qint64 floor(int /*level*/, const std::vector<int>& /*sizes*/) { return 0; }
    void addKey(int unit, int /*lastLevel*/, Key& key) const
    {
        if (!isOn())
            return;
        for (const Value& own : byUnit[unit])
            key.insert(key.end(), {own.column, own.value});
    }
    static bool tellsTeamsApart(int /*lastLevel*/) { return false; }
};

} // namespace fairteams
