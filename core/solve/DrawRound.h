#pragma once

#include "core/model/Note.h"
#include "core/objective/IncrementalCost.h"
#include "core/random/Random.h"
#include "core/solve/StepBudget.h"

#include <memory>

namespace fairteams {

struct RoundRequest {
    const RoundProblem& problem;
    std::optional<Split> avoid = {};
    bool mayBreakRules = false;
    qint64 steps = budgets::round; ///< For the search for the best split.
};

struct Round {
    Split split;
    Notes notes;
    /// What was solved. It leaves out the bench, and a lone person with their team, which is the last.
    std::shared_ptr<const Instance> instance;
    std::vector<int> teamOf; ///< By unit of the instance.
    Cost limits;             ///< A split within these at every level is as good. The spread includes the tolerance.
    qint64 bestSpread = 0;   ///< In the units of SpreadTerm::strength.
    bool spreadProven = false;
    bool sizesProven = false;  ///< No split has sizes closer to those asked for.
    bool equalChances = false; ///< The split came from an exact method.

    /// Of the teams in teamOf.
    qint64 spread() const { return instance->objective.spread.in(IncrementalCost(*instance, teamOf).cost()); }
    Fingerprint proof() const
    {
        return spreadProven && spread() == bestSpread ? Fingerprint::Fresh : Fingerprint::None;
    }
};

/// Draws one round by all seven lines of the guarantee.
Result<Round> drawRound(const RoundRequest& request, Random& random, Progress& progress);

} // namespace fairteams
