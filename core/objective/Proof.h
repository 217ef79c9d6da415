#pragma once

#include "core/objective/RoundProblem.h"

namespace fairteams {

/// Whether the split's proof of the smallest spread is for this very problem, or for it before locks that the split
/// keeps were added.
bool isProvenBest(const RoundProblem& problem, const Split& split);

/// Stamps the proofs of the plan that are fresh or still hold with the class as it is now, and drops the others.
void refreshProofs(ClassData& data);

} // namespace fairteams
