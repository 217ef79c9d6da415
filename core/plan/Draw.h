#pragma once

#include "core/base/Random.h"
#include "core/model/ActivityView.h"
#include "core/model/Note.h"
#include "core/solve/Progress.h"
#include "core/solve/StepBudget.h"

namespace fairteams {

/// A class whose plan holds only the rounds that stay. The rest are drawn.
struct DrawRequest : ActivityView {
    std::optional<Split> avoid = {}; ///< The split on screen, which "Shuffle again" skips.
    bool mayBreakRules = false;      ///< Where rules clash, break as few as possible instead of refusing.
    qint64 steps = budgets::round;   ///< For the best split of a round.
    bool isFirstDraft = false; ///< A planner goes on from it, or only compares it, so it spends little on repeats.
};

/// Rounds that are played stay through a draw, unless all are.
bool keepsPlayedRounds(const ActivityView& data);

/// What a draw for the class asks. A locked team keeps its size. With `shuffle` it skips the teams that the class has.
DrawRequest requestFor(const ActivityView& data, bool shuffle, bool mayBreakRules);

struct Draw {
    Plan plan;
    Notes notes;
    std::optional<People> leaders = {}; ///< Where leaders take turns: those whose turn it is.
};

/// For a planner that goes on from a draw: puts it into its own copy of the view.
void goOnFrom(ActivityView& data, const Draw& drawn);

/// Draws all rounds. Searches are limited by steps, never by the clock, so a seed fixes the result.
Result<Draw> draw(const DrawRequest& request, Random& random, Progress& progress);

} // namespace fairteams
