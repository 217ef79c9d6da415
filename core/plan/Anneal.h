#pragma once

#include "core/plan/PairPrices.h"
#include "core/solve/StepBudget.h"

namespace fairteams {

/// Improves all rounds of the draft together, by simulated annealing, and leaves it at the best that was seen. It ends
/// when there are no returns, no inseparable pairs and no more repeats than `goal`, or when the budget is spent. The
/// progress rises to `lastPercent` on the way.
Score anneal(Draft& draft, const RoundProblem& problem, qint64 goal, Random& random, StepBudget& budget,
             Progress& progress, int lastPercent);

} // namespace fairteams
