#pragma once

#include "core/solve/optimise/LocalSearch.h"
#include "core/solve/optimise/TeamPool.h"

namespace fairteams {

/// Looks for a better split among teams that a search has met in different splits, and among the neighbours of the
/// most promising ones. It helps where goals bind people so tightly that exchanges seldom lead anywhere.
/// `goal` holds the ceilings of the earlier levels, and the floor of this one.
void recombine(Candidate& best, std::vector<UnitSet> teams, const Instance& instance, const Cost& goal, int level,
               Random& random, StepBudget& budget);

} // namespace fairteams
