#pragma once

#include "core/plan/Draw.h"
#include <map>
#include <set>

namespace fairteams {

struct PlannedAgenda {
    std::map<ActivityId, Draw> draws; ///< One for each named activity, also where its teams stay.
    Notes notes;
};

/// Draws all named activities, but those that `stay`, so that people meet as many others as they can across them. Kept
/// teams, teams with scores and finished rounds stay. Each round is as good on its own lines as if it were drawn alone.
/// A problem names its activity.
Result<PlannedAgenda> planAgenda(const Class& whole, bool mayBreakRules, Random& random, Progress& progress,
                                 const std::set<ActivityId>& stay = {});

} // namespace fairteams
