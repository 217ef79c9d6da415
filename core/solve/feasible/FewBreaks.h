#pragma once

#include "core/solve/feasible/Feasibility.h"

namespace fairteams {

/// What is left of constraints that cannot all hold. It gives up as few as it can, or a few more where that lets the
/// teams have these sizes. Without sizes, any will do.
Constraints keepMost(const Constraints& constraints, const SeatCounts& room, const std::vector<int>& sizes,
                     Random& random, StepBudget& budget);

} // namespace fairteams
