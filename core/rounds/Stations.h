#pragma once

#include "core/rounds/Ledger.h"

namespace fairteams {

/// Where the first teams have more seats over a tour of the stations than there are people to fill them once, lets the
/// larger teams be any, so that nobody need return.
void freeLargerTeams(Draft& draft, const Background& background);

/// The first round with everyone but the pinned moving on by one station each round, which has no returns, however
/// many repeats. Empty if the limits do not allow it.
Draft carousel(const Draft& draft);

} // namespace fairteams
