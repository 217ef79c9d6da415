#pragma once

#include "core/model/Rules.h"

namespace fairteams {

/// The groups of two or more whom rules put in one team: together rules that overlap, and pins to the same team.
/// People are given by their position in the roster, in rising order.
std::vector<std::vector<int>> keptGroups(const Roster& roster, const Rules& rules);

} // namespace fairteams
