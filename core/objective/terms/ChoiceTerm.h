#pragma once

#include "core/cells/Topics.h"
#include "core/objective/terms/Term.h"

namespace fairteams {

/// One line for the people who get none of their choices, one for those with their last, and so on up to the second.
struct ChoiceTerm {
    struct Tally {
        const ChoiceTerm* term;

        Tally(const ChoiceTerm& of, int /*teams*/)
            : term(&of)
        {
        }
        qint64 follow(const UnitMove& move, Cost& cost) const
        {
            if (!term->isOn())
                return 0;
            for (const Ballot& ballot : term->byUnit[move.unit]) {
                if (const int rank = ballot.rankOf(move.team); rank > 0)
                    cost[term->level + term->lines - rank] += move.sign;
            }
            return 3;
        }
    };

    int level = noLevel;
    int lines = 0; ///< As many as there are ranks.
    std::vector<std::vector<Ballot>> byUnit;

    bool isOn() const { return level != noLevel; }

    void addTeamCost(const WholeTeam& team, Cost& cost) const
    {
        for (const int unit : team.units)
            Tally(*this, 0).follow({unit, team.index, 1}, cost);
    }
    /// The flow that decides the topics proves these lines.
    static qint64 floor(int /*level*/, const std::vector<int>& /*sizes*/) { return 0; }
    void addKey(int unit, int lastLevel, Key& key) const
    {
        if (!isOn() || level > lastLevel)
            return;
        for (const Ballot& ballot : byUnit[unit]) {
            if (ballot.blank)
                continue;
            key.insert(key.end(), ballot.topics.begin(), ballot.topics.end());
            // Below -1, so that no rank reads as a topic.
            for (const int rank : ballot.sharedRanks)
                key.push_back(-2 - rank);
        }
    }
    bool tellsTeamsApart(int lastLevel) const { return isOn() && level <= lastLevel; }
};

} // namespace fairteams
