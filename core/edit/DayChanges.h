#pragma once

#include "core/model/ActivityView.h"
#include "core/plan/repair/Replan.h"

namespace fairteams {

// Changes on the day. They touch only rounds that are not finished, move as few people as they can, and give who needs
// a new slip. Every other team keeps its name, colour, room and question.

/// How many teams the next round has; 0 if there is none to change, or if games, choices, capacities or values
/// that are kept the same rest on that number.
int openTeams(const ActivityView& data);

/// Seats the team's guests elsewhere. Its host becomes a guest. The plan has another team.
Replanned closeTeam(Class& whole, ActivityId activity, int team, Random& random);

/// Adds a team, and fills it from the largest.
Replanned openTeam(Class& whole, ActivityId activity, Random& random);

/// Makes the person the team's leader, in it for every round. The former leader, if here, takes over their route.
Replanned handOverTeam(Class& whole, ActivityId activity, int team, PersonId host, Random& random);

} // namespace fairteams
