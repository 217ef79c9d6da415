#pragma once

#include "core/model/Plan.h"
#include "core/model/Rules.h"

namespace fairteams {

/// Adds a pin for each leader who is present and has none, to their team in the split if it is one of the first
/// `teams`.
void pinHosts(Rules& rules, const Split& split, int teams, const Roster& roster);

} // namespace fairteams
