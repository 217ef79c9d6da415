#pragma once

#include "core/model/Plan.h"
#include "core/model/Rules.h"

namespace fairteams {

/// By team of a split as it is attended: whether it has several people, who are all locked in it. Nobody joins such a
/// team unless they are moved there by hand.
std::vector<bool> lockedTeams(const Split& split, const Rules& rules);

} // namespace fairteams
