#pragma once

#include <QtGlobal>

#include <vector>

namespace fairteams {

/// The number of pairs among so many.
constexpr qint64 pairsAmong(qint64 people)
{
    return people * (people - 1) / 2;
}

/// A lower bound on the sum over pairs of C(meetings, 2), for the team sizes of each round. `people` counts everyone
/// who takes part in any round; `keptPairs` pairs stay together throughout and are left out of the sum.
qint64 leastRepeatCost(const std::vector<std::vector<int>>& sizes, int people, qint64 keptPairs = 0);

} // namespace fairteams
