#pragma once

#include "core/base/Random.h"
#include "core/solve/Progress.h"

#include <vector>

namespace fairteams {

/// Rounds of doubles for players numbered from 0. In a round each four in a row are a game, the first two against the
/// others. With an odd number of players, player r sits out round r.
using Whist = std::vector<std::vector<int>>;

/// Rounds in which each pair partners once and opposes twice. They exist for 4k and 4k + 1 players. Empty for other
/// numbers, and where the search finds none.
Whist searchWhist(int players, Random& random, const Progress& progress);

} // namespace fairteams
