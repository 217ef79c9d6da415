#pragma once

#include "core/base/Random.h"
#include "core/model/ActivityView.h"
#include "core/solve/Progress.h"

namespace fairteams {

/// Searches the rounds of several activities of one class at once, for fewer repeated meetings across all of them.
/// A round gets no worse on any of its own lines, but for the allowance. The plans that are `fixed` count, but stay, as
/// do matches and rounds that are played.
void reduceRepeats(std::vector<ActivityView>& views, const std::vector<bool>& fixed, Random& random,
                   Progress& progress);

} // namespace fairteams
