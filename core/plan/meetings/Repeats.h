#pragma once

#include "core/model/ActivityView.h"

namespace fairteams {

/// Two people who share a team more than once.
struct RepeatedPair {
    PersonId first = PersonId::None;
    PersonId second = PersonId::None;
    int meetings = 0;

    bool operator==(const RepeatedPair&) const = default;
};

/// How often the team-mates of a plan meet, as the plan is attended. Pairs that rules keep together are left out.
struct Repeats {
    static constexpr int mostListed = 200;

    qint64 repeats = 0;              ///< The meetings in the plan that are not a pair's first.
    qint64 cost = 0;                 ///< What the plan adds to the sum over pairs of C(meetings, 2).
    qint64 bound = 0;                ///< No plan with these team sizes has a lower cost.
    qint64 pairCount = 0;            ///< The pairs who meet in the plan and more than once in all.
    int mostMeetings = 0;            ///< Of any of those pairs; 0 if there is none.
    std::vector<RepeatedPair> pairs; ///< Up to mostListed of them: most meetings first, then in roster order.
    bool withHistory = false;        ///< Earlier draws were counted too.
    bool withKeptPairs = false;      ///< Some pairs were left out because of a rule.

    bool provenFewest() const { return cost <= bound; }
};

/// The repeats of a class's plan, with its history other than the plan itself. With `hideRules` the result is the same
/// whatever the rules are, so pupils may see it.
Repeats findRepeats(const ActivityView& data, bool hideRules);

/// "Nobody meets twice." or "6 pairs meet twice.", and whether a bound shows that no plan does better.
QString describe(const Repeats& repeats);

/// For a single round after others: "3 pairs have met before."
QString describeAsMetBefore(const Repeats& repeats);

/// "Ava and Ben meet 3 times."
QString describe(const RepeatedPair& pair, const RosterIndex& index);

} // namespace fairteams
