#pragma once

#include "core/model/Class.h"
#include "core/plan/games/FromTable.h"

namespace fairteams {

/// Sets how games are played, and gives the teams that there are those games. A league keeps its scores, unless the
/// kind of games changes. False if it takes a new draw: see withGamesFitted().
bool scheduleGames(Class& whole, ActivityId activity, const GameOptions& options);

/// The games that suit the teams that there are: a league, unless that would be too long for a lesson.
GameOptions firstGamesFor(const ActivityView& data);

/// Enters or clears a score, and lets later games that came from the table follow. In a plan of several rounds, one in
/// the last slot also marks the round as finished, so that later absences and replanning leave its results alone.
void setScore(Class& whole, ActivityId activity, int round, int game, std::optional<GameScore> score);

/// Says who won a drawn game of the finals.
void decideDraw(Class& whole, ActivityId activity, int game, Side winner);

/// Games from the table follow, unless they have a score.
void setExtraPoints(Class& whole, ActivityId activity, int team, int points);

/// Goes to the next games: those of the timetable, then those that follow from the table, and at last to the result.
Result<Done> goToNextGames(Class& whole, ActivityId activity);
void goToPreviousGames(Class& whole, ActivityId activity);

/// Ends the games, whatever is left of them.
void goToResult(Class& whole, ActivityId activity);

Result<Done> goOnFromTable(Class& whole, ActivityId activity, FromTable choice);

} // namespace fairteams
