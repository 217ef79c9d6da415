#pragma once

#include "core/objective/Instance.h"
#include "core/solve/feasible/Feasibility.h"

namespace fairteams {

struct Start {
    Answer answer = Answer::Undecided;
    std::vector<int> teamOf = {}; ///< By unit, after Found.
};

/// A first split that fills every team and keeps the rules, the values that stay the same and the places or capacities.
/// `feasibility` is the answer for the rules alone. `given` is a split to start from, which may break some of those.
Start legalStart(const Instance& instance, const Sizes& sizes, const Feasibility& feasibility,
                 const std::optional<Split>& given, Random& random, StepBudget& budget);

} // namespace fairteams
