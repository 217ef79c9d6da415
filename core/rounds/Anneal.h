#pragma once

#include "core/rounds/Ledger.h"
#include "core/split/Effort.h"

namespace fairteams {

/// Improves all rounds of the draft together, by simulated annealing, and leaves it at the best that was seen. It ends
/// when there are no returns, no inseparable pairs and no more repeats than `goal`, or when the effort is spent. The
/// progress rises to `lastPercent` on the way.
Score anneal(Draft& draft, const Background& background, qint64 goal, Random& random, Effort& effort,
             Progress& progress, int lastPercent);

} // namespace fairteams
