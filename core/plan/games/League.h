#pragma once

#include "core/model/Game.h"

namespace fairteams {

/// Every team plays every other, in the fewest slots, with rests spread, pitches varied and resting teams as referees.
/// The games of `before` that have a score stay as they are, and the others follow them.
/// Given the group of each team, it plays only those of its own.
Games leagueGames(int teams, const GameOptions& options, const Games& before = {}, std::vector<int> groupOf = {});

} // namespace fairteams
