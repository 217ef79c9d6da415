#pragma once

#include "core/objective/GoalStandings.h"
#include "core/objective/Judge.h"

namespace fairteams {

/// What is said of a goal.
struct GoalWords {
    QString label;     ///< A few words for its chip.
    QString sentences; ///< In full.
    bool met = true;
};

/// What the goal asks for, before there are teams. The column has no name where wishes are only typed.
GoalWords askedInWords(const Goal& goal, const Column& column);

/// How a goal stands, with the claim that it allows.
GoalWords standingInWords(const GoalStanding& standing, const RosterIndex& index, bool searched);

/// The labels of the goals that stand differently after a move.
std::vector<GoalWords> changedGoals(const Verdict& before, const Verdict& after, const RosterIndex& index);

/// How the rules of a kind that bends stand. The label is that of rules which miss something.
GoalWords standingInWords(const RuleStanding& standing, const RosterIndex& index, bool searched);

} // namespace fairteams
