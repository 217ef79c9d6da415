#pragma once

#include "core/model/ActivityView.h"

namespace fairteams {

bool hasGames(const Plan& plan);
int scoreCount(const Plan& plan);

/// The slots, over all rounds, in which a game has no score yet.
int openSlots(const Plan& plan);

/// The whole minutes that each game can last, with one to change over between slots. 0 if there is not even one.
int gameMinutes(int minutesLeft, int slotCount);

/// What to say where that gives 0.
QString tooLittleTime(const Plan& plan);

/// Why so many teams cannot play these games, if they cannot.
std::optional<Problem> gamesProblem(const SplitOptions& options, int teams);

/// Gives the teams that there are the games that the options ask for. A league keeps its scores. None if that takes a
/// new draw, as matches do unless one round's teams can simply be paired.
std::optional<Plan> withGamesFitted(const ActivityView& data);

/// Pairs the teams of a split in the order of their strength, which makes the gaps smallest.
Games gamesByStrength(const ActivityView& data, const Split& split);

/// Reads "21:15", "21-15" or "21 15".
Result<GameScore> parseScore(const QString& text);

/// "21 : 15".
QString scoreText(const GameScore& score);

} // namespace fairteams
