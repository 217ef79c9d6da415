#pragma once

#include "core/plan/games/Standings.h"

namespace fairteams {

/// The teams of a table, best first. Of several groups, all winners come before all who are second, and so on.
std::vector<int> seedsOf(std::vector<LeagueStanding> table);

/// The stage of the finals that follows one, or that begins them after any other. None after the last.
std::optional<Stage> nextFinalsStage(Stage last, int teams, bool semiFinals);

/// The games of a stage, the most important first and without slots. None while an earlier one lacks its winner.
std::optional<Games> finalsGames(Stage stage, const std::vector<LeagueStanding>& table, const Games& earlier);

/// Once the final is decided, the table in the order of their places. Until then, as it is.
std::vector<LeagueStanding> withFinalPlaces(std::vector<LeagueStanding> table, const Games& games);

} // namespace fairteams
