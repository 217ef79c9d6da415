#pragma once

#include "core/base/Random.h"
#include "core/objective/RuleGraph.h"
#include "core/solve/StepBudget.h"

namespace fairteams {

/// How many people there are, and where they can go.
struct SeatCounts {
    int people = 0;
    int teams = 0;
    int benchSeats = 0;
};

struct Feasibility {
    Answer answer = Answer::Undecided;
    /// After Found: a team or benchPlace for each unit that needed a search, and noPlace for the others.
    std::vector<int> places = {};
    /// Those others. Placed in this order, each finds a team without anyone it is kept apart from.
    std::vector<int> easyOrder = {};
    /// After Impossible, if that is why: people whose units are all apart and outnumber the teams and the bench.
    std::vector<int> rivals = {};
};

/// Decides whether some split keeps the rules and leaves no team empty, whatever its sizes.
Feasibility decideRules(const RuleGraph& graph, const SeatCounts& room, Random& random, StepBudget& budget);

/// Decides whether some split keeps the rules with exactly these sizes.
Feasibility decideSizes(const RuleGraph& graph, const std::vector<int>& sizes, Random& random, StepBudget& budget);

} // namespace fairteams
