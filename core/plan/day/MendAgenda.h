#pragma once

#include "core/model/Class.h"
#include "core/plan/repair/Replan.h"
#include <map>

namespace fairteams {

/// Whether people have come or gone since a round of the agenda that is not finished was drawn.
bool agendaIsOutdated(const Class& whole);

struct MendedProgramme {
    std::map<ActivityId, Plan> plans;
    Replanned people; ///< Who needs to be told, over all those plans.
};

/// replanGently() for the activity or, if it is on the agenda, for all that are: whoever must move in
/// one is the first to be moved in the others, as are those who need new slips anyway.
MendedProgramme mendProgramme(const Class& whole, ActivityId activity, Random& random, const Progress& progress,
                              const std::set<PersonId>& needNewSlips = {});

} // namespace fairteams
