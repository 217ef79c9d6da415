#pragma once

#include "core/model/ClassData.h"
#include "core/model/Note.h"
#include "core/random/Random.h"
#include "core/solve/Progress.h"

namespace fairteams {

struct DrawRequest {
    Roster roster;
    Rules rules;
    SplitOptions options;
    History history = {};
    std::vector<Split> played = {};  ///< The first rounds of the plan, kept as they are; only the rest is drawn.
    std::optional<Split> avoid = {}; ///< The split on screen, which "Shuffle again" skips.
    bool mayBreakRules = false;      ///< Where rules clash, break as few as possible instead of refusing.
    PlanId planId = PlanId::None;    ///< Of the plan whose rounds were played.
};

struct Draw {
    Plan plan;
    Notes notes;
};

/// Draws all rounds. Searches are limited by steps, never by the clock, so a seed fixes the result.
Result<Draw> draw(const DrawRequest& request, Random& random, Progress& progress);

} // namespace fairteams
