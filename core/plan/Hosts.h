#pragma once

#include "core/model/ClassData.h"

namespace fairteams {

/// Adds a pin for each leader who is present and has none, to their team in the split if it is one of the first
/// `teams`.
void pinHosts(Rules& rules, const Split& split, int teams, const Roster& roster);

/// The class's rules, and pins that hold its hosts at the tables that they have in the round.
Rules rulesWithHosts(const ClassData& data, int round);

} // namespace fairteams
