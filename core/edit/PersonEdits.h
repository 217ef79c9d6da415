#pragma once

#include "core/model/ClassData.h"

namespace fairteams {

void removePeople(ClassData& data, const People& people);

void setLeader(ClassData& data, const People& people, bool leader);

/// A blank role takes theirs away.
void setRole(ClassData& data, const People& people, const QString& role);

/// Pins the people to a team for every later draw or, without one, frees them. The teams on screen stay as they are.
void lockInTeam(ClassData& data, const People& people, std::optional<int> team);

} // namespace fairteams
