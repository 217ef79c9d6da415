#pragma once

#include "core/model/ActivityInfo.h"
#include "core/model/DrawnFor.h"
#include "core/model/Plan.h"
#include "core/model/SplitOptions.h"
#include <map>
#include <set>

namespace fairteams {

/// Who is in which team in one round of an activity. Its other parts are those of a Split.
struct ActivityRound {
    std::map<TeamId, People> teams = {};
    People bench = {};
    Fingerprint proof = Fingerprint::None;
    bool played = false;
    std::vector<GameBetween<TeamId>> games = {};
    GoalProof goalProof = {};
    std::optional<Balance> balance = {};

    void forgetProofs()
    {
        proof = Fingerprint::None;
        goalProof = {};
    }

    bool operator==(const ActivityRound&) const = default;
};

/// One way to split the class. Whatever in it names a person keeps them when they leave, in case they come back.
struct Activity {
    ActivityInfo info = {};
    ColumnId rating = ColumnId::None;
    SplitOptions options = {};
    std::set<PersonId> leaders = {};
    std::set<PersonId> away = {}; ///< Absent from this activity, even when they are here.
    TeamList teams = {};
    std::vector<Lock> locks = {};
    std::vector<ActivityRound> rounds = {}; ///< None before the first draw.
    /// The settings that the rounds were made for, while the activity has others.
    std::optional<DrawnFor> drawnFor = {};
    PlanId planId = PlanId::None; ///< None only without rounds.

    bool operator==(const Activity&) const = default;
};

int scoreCount(const Activity& activity);

/// The rounds with each team at the position of its card.
Plan planOf(const Activity& activity);

/// The other way: makes a planner's result the activity's rounds and topics, with more teams if it needs them.
void seatByPlan(Activity& activity, const Plan& plan, int& nextTeamId);

} // namespace fairteams
