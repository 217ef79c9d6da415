#pragma once

#include "core/plan/Draw.h"

namespace fairteams {

/// What draw() does for choices over several rounds: a different topic each time, with the best choices for all, and
/// then for whoever fares worst. Those who are locked in a topic, or host it, stay in it.
Result<Draw> drawTopicRounds(const DrawRequest& request, Random& random, Progress& progress);

} // namespace fairteams
