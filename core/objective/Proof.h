#pragma once

#include "core/objective/Objective.h"
#include "core/objective/RoundProblem.h"

#include <map>

namespace fairteams {

/// Whether the split's proof of the smallest spread is for this very problem, or for it before locks that the split
/// keeps were added.
bool isProvenBest(const RoundProblem& problem, const Split& split);

/// What a split's proof of the goals still says.
struct GoalClaims {
    /// For each line that is reported, in order of rank: whether the split is proven best on it.
    std::map<LineId, std::vector<bool>> proven;
    Concession concession = Concession::None;
    std::optional<Rating> possibleSpread;
};
GoalClaims goalClaims(const RoundProblem& problem, const Split& split);

/// A fresh proof of the levels whose bits are set.
GoalProof goalProofOf(const Objective& objective, quint64 provenLevels);

/// The other way.
quint64 provenLevelsOf(const Objective& objective, const GoalProof& proof);

/// For a planner, as its last step: stamps the proofs that are fresh or still hold, and drops the others. An edit needs
/// no such step, since a proof whose fingerprint no longer fits counts for nothing.
void stampProofs(ActivityView& data);

} // namespace fairteams
