#pragma once

#include "core/solve/DrawRound.h"

namespace fairteams {

/// Says that no split was found that meets the requirements: values that are kept the same, places and capacities. It
/// names no rule.
Problem requirementsProblem(const RoundProblem& problem, Answer answer);

/// Draws a round that has such requirements. Where rules stand in their way it names those, or gives up few of them if
/// the request allows that.
Result<Round> drawWithRequirements(const RoundRequest& request, Random& random, Progress& progress);

} // namespace fairteams
