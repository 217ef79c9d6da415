#pragma once

#include "core/model/Class.h"

namespace fairteams {

/// Sets how games are played, and gives the teams that there are those games. A league keeps its scores, unless the
/// kind of games changes. False if it takes a new draw: see withGamesFitted().
bool scheduleGames(Class& whole, ActivityId activity, const GameOptions& options);

/// Enters or clears a score. In a plan of several rounds, one in the last slot also marks the round as finished, so
/// that later absences and replanning leave its results alone.
void setScore(Class& whole, ActivityId activity, int round, int game, std::optional<GameScore> score);

} // namespace fairteams
