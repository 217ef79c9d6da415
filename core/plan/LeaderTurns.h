#pragma once

#include "core/model/ClassData.h"
#include "core/random/Random.h"

namespace fairteams {

/// One leader for each team: those present who have led least by the history, and among equals those who led longest
/// ago, then by chance. Nobody is picked who is kept together with another leader.
People leadersInTurn(const ClassData& data, Random& random);

} // namespace fairteams
