#pragma once

#include "core/plan/day/MendAgenda.h"
#include "core/plan/day/PlanAgenda.h"

namespace fairteams {

/// Makes a planner's result the activity's teams. A plan without an id is a new one, and gets the next.
void adoptPlan(Class& whole, ActivityId activity, const Plan& plan);

/// The same with the leaders whose turn it is.
void adoptDraw(Class& whole, ActivityId activity, const Draw& drawn);

/// The same for each activity that was planned. From then on, all named ones are the day.
void adoptAgenda(Class& whole, const PlannedAgenda& planned);

void adoptMended(Class& whole, const MendedProgramme& mended);

/// Takes the teams away. Their names, colours and rooms stay.
void clearPlan(Activity& activity);

} // namespace fairteams
