#pragma once

#include "core/model/ActivityView.h"
#include <map>
#include <set>

namespace fairteams {

/// What was settled for one round of several, so that those who are to meet do.
struct Appointments {
    PersonPairs pairs = {};
    People aside = {}; ///< On the bench, or alone in the last team.
};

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
    /// Those who are to meet, but for pairs who do so in an earlier round, or only in a later one.
    PersonPairs meetings = {};
    std::map<int, Appointments> schedule = {}; ///< While several rounds are drawn, by planRounds.
    bool meetsInOtherActivities = false;

    Mode mode() const { return options.modeFor(roster); }
    bool hasStations() const { return options.stations && options.rounds > 1; }
    /// None outside a schedule.
    const Appointments* appointments() const;
    /// Without what can give way to the rules, and without earlier rounds.
    RoundProblem withRulesOnly() const;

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

/// Whether some are to meet, and have more than one round for it. No round is then best by itself.
bool meetingsSpanRounds(const ActivityView& data);

/// What judges any round of the plan by itself.
RoundProblem problemOfAnyRound(const ActivityView& data);

/// The problem of a round of the class's plan, or of the round that would follow its last.
RoundProblem problemFor(const ActivityView& data, int round);

} // namespace fairteams
