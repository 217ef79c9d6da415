#pragma once

#include "core/base/Random.h"
#include "core/objective/Objective.h"
#include "core/objective/RoundProblem.h"

namespace fairteams {

struct Move {
    PersonId person;
    int from; ///< A team or benchPlace.
    int to;

    bool operator==(const Move&) const = default;
};

struct Swap {
    PersonId first;
    PersonId second;
    LineId helps; ///< The first line that it changes, and improves. A later one may get worse.
};

/// Gives each latecomer the best team, or the bench if teams have a fixed size and are full. Nobody else moves, so
/// someone whom every place would make break a rule gets none.
Split seatLatecomers(const RoundProblem& problem, Split split, const People& latecomers, Random& random);

/// Few moves that fill gaps from the bench and even out the sizes without breaking a rule. Empty if there are none.
std::vector<Move> mendSizes(const RoundProblem& problem, const Split& split);

/// The swap of two people that helps most, breaks no rule that holds now and moves no host, if any helps.
std::optional<Swap> suggestSwap(RoundProblem problem, const Split& split);

} // namespace fairteams
