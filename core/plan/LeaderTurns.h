#pragma once

#include "core/base/Random.h"
#include "core/model/ActivityView.h"

namespace fairteams {

/// One leader for each team: those present who have led least by the history, and among equals those who led longest
/// ago, then by chance. Nobody is picked who is kept together with another leader.
People leadersInTurn(const ActivityView& data, Random& random);

} // namespace fairteams
