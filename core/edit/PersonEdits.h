#pragma once

#include "core/model/ActivityView.h"

namespace fairteams {

void removePeople(ActivityView& data, const People& people);

void setLeader(ActivityView& data, const People& people, bool leader);

/// A blank role takes theirs away.
void setRole(ActivityView& data, const People& people, const QString& role);

/// Pins the people to a team for every later draw or, without one, frees them. The teams on screen stay as they are.
void lockInTeam(ActivityView& data, const People& people, std::optional<int> team);

} // namespace fairteams
