#pragma once

#include "core/model/ActivityView.h"
#include "core/plan/repair/Replan.h"

namespace fairteams {

// Changes on the day. They touch only rounds that are not finished, move as few people as they can, and give who needs
// a new slip. Every other team keeps its name, colour, room and question.

/// Moves as few as it takes to make the sizes even, as after a team was added. No move breaks a rule.
Replanned evenOutTeams(Class& whole, ActivityId activity, Random& random);

/// Makes the person the team's leader, in it for every round. The former leader, if here, takes over their route.
Replanned handOverTeam(Class& whole, ActivityId activity, int team, PersonId host, Random& random);

} // namespace fairteams
