#pragma once

#include "core/model/Plan.h"
#include "core/model/Rules.h"
#include "core/model/SplitOptions.h"
#include "core/random/Random.h"

namespace fairteams {

/// What small changes to an existing split are judged by: the same order of lines as a draw.
struct AdjustRequest {
    const Roster& roster;
    const Rules& rules;
    const SplitOptions& options;
    const std::vector<Split>& earlier; ///< Splits whose team-mates should not meet again.
};

struct Move {
    PersonId person;
    int from; ///< A team or benchPlace.
    int to;

    bool operator==(const Move&) const = default;
};

struct Swap {
    PersonId first;
    PersonId second;
};

/// Gives each latecomer the best team, or the bench if teams have a fixed size and are full. Nobody else moves.
Split seatLatecomers(const AdjustRequest& request, Split split, const People& latecomers, Random& random);

/// The fewest moves that even out the sizes without breaking a rule. Empty if there is nothing to mend.
std::vector<Move> mendSizes(const AdjustRequest& request, const Split& split);

/// The swap of two people that helps most and breaks no rule that holds now, if any helps.
std::optional<Swap> suggestSwap(const AdjustRequest& request, const Split& split);

} // namespace fairteams
