#pragma once

#include "core/base/Random.h"
#include "core/model/Class.h"
#include "core/model/Note.h"
#include "core/solve/Progress.h"

namespace fairteams {

struct PlannedAgenda {
    Class whole; ///< With its agenda on, and the new teams and leaders.
    Notes notes;
};

/// Draws all named activities so that people meet as many others as they can across them. Kept teams, teams with scores
/// and finished rounds stay. Each round is as good on its own lines as if it were drawn alone. A problem names its
/// activity.
Result<PlannedAgenda> planAgenda(Class whole, bool mayBreakRules, Random& random, Progress& progress);

} // namespace fairteams
