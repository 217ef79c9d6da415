#pragma once

#include "core/base/Random.h"
#include "core/model/ActivityView.h"
#include "core/solve/Progress.h"

namespace fairteams {

/// Anneals the rounds of several activities of one class at once, for fewer repeated meetings across all of them.
/// People trade places only where that leaves their round no worse on any of its own lines, so rules, goals and
/// proofs still hold. The plans that are `fixed` count, but stay. So do all, unless the search finds fewer repeats.
void reduceRepeats(std::vector<ActivityView>& views, const std::vector<bool>& fixed, Random& random,
                   Progress& progress);

} // namespace fairteams
