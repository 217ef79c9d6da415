#pragma once

#include "core/solve/feasible/Bench.h"

namespace fairteams {

/// The players' constraints, and one more for each group that a rule which bends would have together.
struct Gathered {
    Constraints constraints;
    bool losesNothing = false; ///< Every best split keeps those groups together, so proofs and equal chances hold.
};

/// Searches move a unit far more easily than people who merely pay for parting. So groups that fit into a team become
/// units, if a trial shows that this costs nothing. In a crowd it is enough that the sizes and the leaders do not
/// suffer.
std::optional<Gathered> gatherGroupsThatFit(const Lineup& players, Random& random, const Progress& progress);

} // namespace fairteams
