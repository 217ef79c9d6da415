#pragma once

#include "core/base/Random.h"
#include "core/objective/IncrementalCost.h"
#include "core/solve/DrawRound.h"
#include <unordered_map>

namespace fairteams {

/// A round while it is planned. It holds its teams in teamOf; its split only says who is set aside.
struct DraftRound : Round {
    int activity = 0;                ///< A position in PlanProblem::activities.
    std::vector<int> opponents = {}; ///< In matches, by team.
    std::optional<Cost> best = {};   ///< Where the ceilings have the allowance: what they were without it.
    Concession concession = Concession::None;
};

using Draft = std::vector<DraftRound>;

/// Those who are present, with what the choice of opponents knows of them.
struct MatchField {
    std::unordered_map<PersonId, int> numbers; ///< From 0.
    std::vector<qint64> ratings = {};          ///< By number. All 0 where strength does not count.
    bool byAverage = false;
    bool byLevel = false; ///< The closest strength ranks first, and not last.
};

/// What spans the rounds of a draft. Rounds, a day and matches are three ways to fill it.
struct PlanProblem {
    struct Part {
        bool hasAllowance = false;
        bool stations = false;
        std::vector<Split> played = {}; ///< Its own rounds that stay.
    };

    const Roster& roster;
    std::vector<Split> earlier; ///< All that stays: the history, oldest first, and the plans' other rounds.
    std::vector<Part> activities;
    const MatchField* matches = nullptr;
    bool hasAppointments = false; ///< Pairs who are to meet are tied to their rounds.
};

/// For the rounds of one activity.
PlanProblem planProblemOf(const RoundProblem& problem);

/// A drawn round, ready to be changed along with others. It forgets earlier teams, which the whole plan answers for,
/// and hosts are pinned where they are.
DraftRound draftOf(Round drawn, const RoundProblem& problem);

/// The teams and the bench, with a truthful proof.
Split splitOf(const DraftRound& round);

/// Whether someone sits out or is left alone.
bool setsAside(const Round& round);

/// What another round needs to know to let others sit out.
Split onlyThoseAside(const Round& round);

/// Whether it asks for what other rounds of the same people do not, so that none can stand in for it.
bool isOneOfAKind(const Round& round);

/// Whether these teams are as good as the round's on every line. It does not check pins.
bool keepsCeilings(const Round& round, const std::vector<int>& teamOf);

/// The teams of the round's units in a split that has them all.
std::vector<int> teamsIn(const Split& split, const Round& round);

/// Gives the round these teams, of the same players. False, and nothing changes, if they part a unit, move a pin or
/// pass a ceiling.
bool seatAs(Round& round, const std::vector<People>& teams);

/// The units that are not pinned, in kinds that no line tells apart.
std::vector<std::vector<int>> alikeFreeUnits(const Instance& instance);

/// Lets the units of each of those kinds change places by chance.
void shuffleAlike(Round& round, const std::vector<std::vector<int>>& kinds, Random& random);

/// No draft with these sizes adds less to the sum over pairs of C(meetings, 2).
qint64 leastCostOf(const Draft& draft);

} // namespace fairteams
