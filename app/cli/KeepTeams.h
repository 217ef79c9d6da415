#pragma once

#include "app/cli/Flags.h"
#include "core/model/Class.h"
#include "core/plan/Draw.h"

namespace fairteams::cli {

/// For --keep-teams: adds the empty teams that the options ask for. What is wrong goes to the flags' problems.
void prepareKeptTeams(Class& whole, ActivityId activity, Flags& flags);

/// The teams that the activity has, with everyone else placed.
Result<Draw> placeAroundKeptTeams(const ActivityView& data, Random& random);

} // namespace fairteams::cli
