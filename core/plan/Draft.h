#pragma once

#include "core/base/Random.h"
#include "core/objective/IncrementalCost.h"
#include "core/solve/DrawRound.h"

namespace fairteams {

/// The rounds that are being planned. Each holds its teams in Round::teamOf; Round::split only says who is set aside.
using Draft = std::vector<Round>;

/// A drawn round, ready to be changed along with others. It forgets earlier teams, which the whole plan answers for,
/// and hosts are pinned where they are.
Round draftOf(Round drawn, const RoundProblem& problem);

/// The teams and the bench, with a truthful proof.
Split splitOf(const Round& round);

/// Whether someone sits out or is left alone.
bool setsAside(const Round& round);

/// Whether these teams are as good as the round's on every line. It does not check pins.
bool keepsCeilings(const Round& round, const std::vector<int>& teamOf);

/// The teams of the round's units in a split that has them all.
std::vector<int> teamsIn(const Split& split, const Round& round);

/// The units that are not pinned, in kinds that no line tells apart.
std::vector<std::vector<int>> alikeFreeUnits(const Instance& instance);

/// Lets the units of each of those kinds change places by chance.
void shuffleAlike(Round& round, const std::vector<std::vector<int>>& kinds, Random& random);

/// No draft with these sizes adds less to the sum over pairs of C(meetings, 2).
qint64 leastCostOf(const Draft& draft);

} // namespace fairteams
