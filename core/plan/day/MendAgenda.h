#pragma once

#include "core/model/Class.h"
#include "core/plan/repair/Replan.h"

namespace fairteams {

/// Whether people have come or gone since a round of the agenda that is not finished was drawn.
bool agendaIsOutdated(const Class& whole);

/// "Change as little as possible" for the activity or, if it is on the agenda, for all that are: whoever must move in
/// one is the first to be moved in the others. Gives who needs to be told; the plans are in `whole`.
Replanned mendProgramme(Class& whole, ActivityId activity, Random& random, const Progress& progress);

} // namespace fairteams
