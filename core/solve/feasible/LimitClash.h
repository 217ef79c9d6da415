#pragma once

#include "core/solve/DrawRound.h"

namespace fairteams {

/// Says that no split was found within those limits. It names no rule.
Problem limitsProblem(const RoundProblem& problem, Answer answer);

/// Draws a round that has such limits. Where rules stand in their way it names those, or gives up few of them if the
/// request allows that.
Result<Round> drawWithinLimits(const RoundRequest& request, Random& random, Progress& progress);

} // namespace fairteams
