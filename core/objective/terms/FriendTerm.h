#pragma once

#include "core/objective/terms/Term.h"

namespace fairteams {

/// People whose team holds none of those whom they named.
struct FriendTerm {
    /// One person's wish, unless a rule grants it.
    struct Wanted {
        int unit = 0;
        std::vector<int> friends; ///< Units, each once.
    };

    class Tally
    {
    public:
        Tally(const FriendTerm& term, int /*teams*/)
            : m_term(&term)
            , m_teamOf(term.own.size(), -1)
            , m_granted(term.wishes.size())
        {
        }
        qint64 follow(const UnitMove& move, Cost& cost) { return m_term->isOn() ? recount(move, cost) : 0; }
        bool isGranted(int wish) const { return m_granted[wish] > 0; }
        /// What it would do to the line if the unit went to another team.
        int changeOfMove(int unit, int team) const;

    private:
        qint64 recount(const UnitMove& move, Cost& cost);

        const FriendTerm* m_term;
        std::vector<int> m_teamOf;
        std::vector<int> m_granted; ///< By wish: the friends in the team.
    };

    int level = noLevel;
    std::vector<Wanted> wishes;
    std::vector<std::vector<int>> own;     ///< By unit: the wishes of its people.
    std::vector<std::vector<int>> namedIn; ///< By unit: the wishes that name it.
    int hopeless = 0;                      ///< Wishes that no split which keeps the rules grants.

    bool isOn() const { return level != noLevel; }
    void add(Wanted wish);

    void addTeamCost(const WholeTeam& team, Cost& cost) const;
    qint64 floor(int atLevel, const std::vector<int>& sizes) const;
    void addKey(int unit, int lastLevel, Key& key) const;
    static bool tellsTeamsApart(int /*lastLevel*/) { return false; }
};

} // namespace fairteams
