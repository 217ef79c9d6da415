#pragma once

#include "core/plan/repair/Adjust.h"

namespace fairteams {

// Kept teams wait for their absentees, so the next two find nothing to mend in them.

/// In a plan of one round that someone has left: the moves that would even it out.
std::vector<Move> movesAfterLeaving(const ActivityView& data);

/// Whether people have come or gone since a round that is not played yet was drawn.
bool attendanceChanged(const ActivityView& data);

} // namespace fairteams
