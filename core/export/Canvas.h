#pragma once

#include "core/export/Output.h"
#include "core/view/Handout.h"

namespace fairteams {

/// A Canvas group set, one file a round, from the gradebook's columns ID, SIS User ID and SIS Login ID. Canvas skips
/// unknown people silently, so this warns of those without an id. Refuses a roster without any.
Result<Output> canvasGroups(const Handout& handout, const Roster& roster);

} // namespace fairteams
