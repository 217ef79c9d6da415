#pragma once

#include "core/objective/RoundProblem.h"
#include "core/plan/Draw.h"

namespace fairteams {

/// Shares the pairs out among so many rounds, so that each person has about as many partners in each, and as strong.
std::vector<PersonPairs> dealMeetings(const PersonPairs& pairs, const RoundProblem& problem, int rounds,
                                      Random& random);

/// The problem of the first round to draw. Where there are several, its schedule says in which those meet who are to:
/// that ranks before all that a round is best in by itself, so it is settled first, by the rules and the sizes alone.
RoundProblem scheduledProblem(const DrawRequest& request, Random& random, Progress& progress);

} // namespace fairteams
