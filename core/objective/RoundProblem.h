#pragma once

#include "core/model/ActivityView.h"
#include <set>

namespace fairteams {

/// All that one round is drawn from, judged by and mended by.
struct RoundProblem {
    static constexpr int mostRemembered = 100; ///< Searches look back on so many earlier rounds.

    Roster roster;
    Rules rules;
    SplitOptions options;
    /// The history, oldest first, and then the plan's other rounds. Their team-mates should not meet again, and their
    /// benches have had a turn.
    std::vector<Split> earlier = {};
    int planRounds = 0; ///< How many of those are the plan's.
    Rules hostPins = {};
    QStringList topics = {}; ///< Where choices make the teams: the topic of each in the last draw.
    bool topicsStay = false; ///< Another round of the plan has them too, so the draw may not change them.

    Mode mode() const { return options.modeFor(roster); }
    bool hasStations() const { return options.stations && options.rounds > 1; }
    /// The user's rules and then the hosts' pins.
    Rules rulesAndHosts() const;
    /// Those, and then a rule for each pair of "Not with".
    Rules allRules() const;
    /// Where topics change with each round: who has which in the plan's other rounds, but for those who stay in theirs.
    std::set<std::pair<PersonId, int>> topicsOfOtherRounds() const;

    /// If leaders are hosts, pins those who have no pin yet to their team in the split, if it is one of the first
    /// `teams`.
    void holdHostsOf(const Split& split, int teams);
};

/// What judges any round of the plan by itself.
RoundProblem problemOfAnyRound(const ActivityView& data);

/// The problem of a round of the class's plan, or of the round that would follow its last.
RoundProblem problemFor(const ActivityView& data, int round);

} // namespace fairteams
