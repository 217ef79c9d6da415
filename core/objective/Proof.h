#pragma once

#include "core/objective/Objective.h"
#include "core/objective/RoundProblem.h"

#include <map>

namespace fairteams {

/// Whether the split's proof of the smallest spread is for this very problem, or for it before locks that the split
/// keeps were added.
bool isProvenBest(const RoundProblem& problem, const Split& split);

/// For each line of a goal that the judge reports on, in order of rank: whether the split is proven best on it.
using ProvenLines = std::map<LineId, std::vector<bool>>;
ProvenLines provenGoalLines(const RoundProblem& problem, const Split& split);

/// A fresh proof of the levels whose bits are set.
GoalProof goalProofOf(const Objective& objective, quint64 provenLevels);

/// For a planner, as its last step: stamps the proofs that are fresh or still hold, and drops the others. An edit needs
/// no such step, since a proof whose fingerprint no longer fits counts for nothing.
void stampProofs(ActivityView& data);

} // namespace fairteams
