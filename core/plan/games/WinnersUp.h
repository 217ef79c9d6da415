#pragma once

#include "core/base/Problem.h"
#include "core/model/ActivityView.h"

namespace fairteams {

/// Neighbours among the `seeds` meet, the best first and without slots. They have as few rematches as can be, which is
/// proven for up to 20 teams. Of an odd number, the lowest of those who have played most rests.
Games neighbourGames(const std::vector<int>& seeds, const Games& earlier);

/// Where partners change with each round: the round that follows the plan's last. Neighbours in the table share a
/// court, on which the first and the fourth play the second and the third. People sit out in turn, and rules hold.
Result<Split> winnersUpRound(const ActivityView& data);

} // namespace fairteams
