#pragma once

#include "core/solve/feasible/Feasibility.h"

namespace fairteams {

/// The constraints that bind two of these. All of them, if there are no such people.
Constraints constraintsAmong(std::vector<int> people, Constraints constraints);

/// Out of constraints that are proven impossible, some that still are. None of those can be left out, unless the
/// budget runs out first.
Constraints findClash(Constraints constraints, const SeatCounts& room, Random& random, StepBudget& budget);

/// Gives up as few constraints as it can so that the rest hold, then keeps what it can of those given up.
Constraints dropFewest(const Constraints& constraints, const SeatCounts& room, Random& random, StepBudget& budget);

} // namespace fairteams
