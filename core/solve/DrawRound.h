#pragma once

#include "core/model/Note.h"
#include "core/objective/Instance.h"
#include "core/random/Random.h"
#include "core/solve/Progress.h"

#include <memory>

namespace fairteams {

struct RoundRequest {
    const Roster& roster;
    const Rules& rules; ///< To hold hosts at their tables, add pins.
    const SplitOptions& options;
    /// Oldest first. The draw avoids their pairs, recent ones most, and their benches have had a turn.
    const std::vector<Split>& earlier;
    int stationRounds = 0; ///< With stations: how many of the last earlier splits belong to this plan.
    std::optional<Split> avoid = {};
    bool mayBreakRules = false;
    /// For the search for the best split. The default is about half a second, and only hard cases use it up.
    qint64 steps = 110'000'000;
};

struct Round {
    Split split;
    Notes notes;
    /// What was solved. It leaves out the bench, and a lone person with their team, which is the last.
    std::shared_ptr<const Instance> instance;
    std::vector<int> teamOf; ///< By unit of the instance.
    Cost limits;             ///< A split within these at every level is as good. The spread includes the tolerance.
    qint64 bestSpread = 0;   ///< In the units of Instance::strength.
    bool spreadProven = false;
    bool sizesProven = false;  ///< No split has sizes closer to those asked for.
    bool equalChances = false; ///< The split came from an exact method.
};

/// Draws one round by all seven lines of the guarantee. It ignores SplitOptions::rounds and hosts.
Result<Round> drawRound(const RoundRequest& request, Random& random, Progress& progress);

} // namespace fairteams
