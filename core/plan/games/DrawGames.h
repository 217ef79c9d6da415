#pragma once

#include "core/plan/Draw.h"

namespace fairteams {

/// What draw() does for an activity with games. A league is added to teams that are drawn as usual. Matches are
/// planned with the teams: rules, sizes, leaders and goals hold in each round, and then come new partners, new
/// opponents and the closest strength.
Result<Draw> drawWithGames(const DrawRequest& request, Random& random, Progress& progress);

} // namespace fairteams
