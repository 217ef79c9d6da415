#pragma once

#include "core/plan/Draft.h"
#include <map>

namespace fairteams {

/// The part of its allowance that each kind of line may use. One that is not listed has all of it.
using AllowanceShares = std::map<LineId, double>;

bool hasAllowance(const Draft& draft, const PlanProblem& problem);

/// The same teams, with ceilings that have the allowance wherever their activity does.
Draft withAllowance(Draft draft, const PlanProblem& problem, Concession concession);

/// For such a draft: lowers its ceilings to those shares. A round that is then past them gets the teams that it has
/// in `strict`.
Draft withShares(Draft draft, const Draft& strict, const AllowanceShares& shares);

/// The most that any round uses, for each kind of line that has a bounded allowance.
AllowanceShares sharesUsed(const Draft& draft);

/// Lowers each round's ceilings to what it uses of the allowance.
void dropUnusedAllowance(Draft& draft);

/// Says in the proof what the round gave up, if anything.
void noteConcession(const DraftRound& round, GoalProof& proof);

} // namespace fairteams
