#pragma once

#include "core/base/Random.h"
#include "core/model/ActivityView.h"
#include "core/objective/RoundProblem.h"
#include "core/solve/Progress.h"

namespace fairteams {

/// Seats those who wait around everyone who has a place, as well as can be by the lines of a draw. Where few wait,
/// every way is tried. Whoever would break a rule in any team goes on waiting.
Split placeTheRest(const RoundProblem& problem, Split split, Random& random, const Progress& progress);

struct Seated {
    Plan plan;
    People people; ///< Those who got a place.
};

/// The same in each round that is not finished.
Seated placeTheRest(ActivityView data, Random& random, const Progress& progress);

} // namespace fairteams
