#pragma once

#include "core/model/ActivityView.h"

namespace fairteams {

int scoreCount(const Plan& plan);

/// Games that run at the same time, or one turn of a circuit.
struct SlotOfRound {
    int round = 0;
    int slot = 0;

    bool operator==(const SlotOfRound&) const = default;
};

/// All of an activity, in the order of play. Empty if it has neither games nor a circuit.
std::vector<SlotOfRound> timetableOf(const Plan& plan, const GameOptions& options);

/// The stations in "Rope, Bench, Mat".
QStringList stationsInList(const QString& text);

/// Where a team is in one turn of a circuit. Teams start as far apart as they can, and share stations if those are few.
int stationOf(int team, int teams, int stations, int turn);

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

/// What the teams of a split are compared by, in thousandths.
std::vector<qint64> teamStrengths(const ActivityView& data, const Split& split);

/// Pairs the teams of a split in the order of their strength, which makes the gaps smallest.
Games gamesByStrength(const ActivityView& data, const Split& split);

/// Reads "21:15", "21-15" or "21 15".
Result<GameScore> parseScore(const QString& text);

/// "21 : 15".
QString scoreText(const GameScore& score);

} // namespace fairteams
