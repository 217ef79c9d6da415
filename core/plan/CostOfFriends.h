#pragma once

#include "core/plan/Draw.h"

namespace fairteams {

/// Where a friend each leaves no room for the balance or for new team-mates, says what a quick draw without it gives.
std::optional<Note> costOfFriendsNote(const DrawRequest& request, const ActivityView& drawn, Random& random,
                                      Progress& progress);

} // namespace fairteams
