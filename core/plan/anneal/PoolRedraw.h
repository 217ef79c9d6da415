#pragma once

#include "core/plan/Draft.h"

namespace fairteams {

/// Lowers the repeats to `goal` where fine ratings or goals leave few best splits, which exchanges between two teams do
/// not connect. Each step draws one round afresh from the pool of admissible teams, as cheaply as it can without one of
/// its old teams. Gives the best draft that it saw, or nothing where no round's teams can be listed.
Draft redrawFromPool(const Draft& draft, const PlanProblem& problem, qint64 goal, Random& random, StepBudget& budget);

/// Makes each round that has the allowance as even as it can be without more repeats, one line after another. The teams
/// between the strongest and the weakest stay as they come, since levelling them uses up the pairs that later draws
/// need.
void levelFromPool(Draft& draft, const PlanProblem& problem, Random& random, StepBudget& budget);

} // namespace fairteams
