#pragma once

#include "core/plan/anneal/PairPrices.h"
#include "core/solve/StepBudget.h"

namespace fairteams {

/// Pricing turns or the gaps between opponents makes it harder to part everyone, so a search that is after repeats
/// leaves them out.
enum class Aim { Repeats, Turns, CloseGames };

/// Improves all rounds of the draft together, by simulated annealing, and leaves it at the best that was seen. It ends
/// when there are no returns, no inseparable pairs and no more repeats than `goal` (nor, with that aim, any turn
/// out of order or any gap), or when the budget is spent. The progress rises to `lastPercent` on the way.
Score anneal(Draft& draft, const PlanProblem& problem, qint64 goal, Aim aim, Random& random, StepBudget& budget,
             Progress& progress, int lastPercent);

} // namespace fairteams
