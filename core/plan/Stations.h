#pragma once

#include "core/plan/Draft.h"

namespace fairteams {

/// Where the first teams have more seats over a tour of the stations than there are people to fill them once, lets the
/// larger teams be any, so that nobody need return.
void freeLargerTeams(Draft& draft, const RoundProblem& problem);

/// The first round with everyone but the pinned moving on each round, which has no returns. Team-mates part where
/// every team has someone alike. Empty if the ceilings do not allow it.
Draft carousel(const Draft& draft, Random& random);

} // namespace fairteams
