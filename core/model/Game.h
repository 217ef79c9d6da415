#pragma once

#include <optional>
#include <vector>

namespace fairteams {

enum class GameFormat {
    None,
    League,  ///< In each round every team plays every other.
    Matches, ///< In each round every team plays one other.
};

struct LeaguePoints {
    int win = 3;
    int draw = 1;
    int loss = 0;

    bool operator==(const LeaguePoints&) const = default;
};

struct GameOptions {
    GameFormat format = GameFormat::None;
    int pitches = 0;    ///< Games at a time; 0 for as many as the teams allow.
    bool twice = false; ///< A league has return games.
    int minutes = 0;    ///< The length of a game; 0 if nobody said.
    LeaguePoints points = {};
    bool ranksPeopleOpenly = false; ///< Pupils may see a table that counts by person.

    int gamesAtOnce(int teams) const { return pitches > 0 && pitches < teams / 2 ? pitches : teams / 2; }

    bool operator==(const GameOptions&) const = default;
};

struct GameScore {
    int first = 0;
    int second = 0;

    bool operator==(const GameScore&) const = default;
};

/// Two teams of one round meet. Slots and pitches count from 0.
template <typename TeamKey>
struct GameBetween {
    TeamKey first = {};
    TeamKey second = {};
    int slot = 0; ///< The games of one slot run at the same time.
    int pitch = 0;
    std::optional<TeamKey> referee = {}; ///< A team that rests in the slot.
    std::optional<GameScore> score = {};

    bool operator==(const GameBetween&) const = default;
};

/// In a split, a team is its position from 0.
using Game = GameBetween<int>;

/// By slot, then by pitch.
using Games = std::vector<Game>;

} // namespace fairteams
