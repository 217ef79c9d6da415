#pragma once

#include "core/export/Output.h"
#include "core/view/Handout.h"

namespace fairteams {

/// Zoom's pre-assigned breakout rooms, one file a round. Warns of those who have no email or share one. Refuses more
/// than Zoom takes, and a roster without any email.
Result<Output> zoomRooms(const Handout& handout, const Roster& roster);

} // namespace fairteams
