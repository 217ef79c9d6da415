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

/// Adds as many of the candidates as fit, trying whole runs of them first, until it has to end.
template <typename Items, typename Fit, typename HasToEnd>
void keepWhatFits(Items& kept, const Items& candidates, const Fit& fit, const HasToEnd& hasToEnd)
{
    if (candidates.empty() || hasToEnd())
        return;
    const auto before = std::ssize(kept);
    kept.insert(kept.end(), candidates.begin(), candidates.end());
    if (fit(kept))
        return;
    kept.erase(kept.begin() + before, kept.end());
    if (const auto middle = candidates.begin() + count(candidates) / 2; middle != candidates.begin()) {
        keepWhatFits(kept, Items(candidates.begin(), middle), fit, hasToEnd);
        keepWhatFits(kept, Items(middle, candidates.end()), fit, hasToEnd);
    }
}

} // namespace fairteams
