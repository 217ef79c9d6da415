#pragma once

#include <QStringList>
#include <optional>
#include <vector>

namespace fairteams {

enum class GameFormat {
    None,
    League,  ///< In each round every team plays every other.
    Matches, ///< In each round every team plays one other.
    Circuit, ///< The teams visit stations in turn, and play nobody.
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
    int groups = 1;                 ///< A league is played within each.
    bool semiFinals = false;        ///< They come before the final.
    QStringList stations = {};      ///< Of a circuit, as are the next two.
    int workSeconds = 45;
    int restSeconds = 15;

    int gamesAtOnce(int teams) const { return pitches > 0 && pitches < teams / 2 ? pitches : teams / 2; }

    bool operator==(const GameOptions&) const = default;
};

struct GameScore {
    int first = 0;
    int second = 0;

    bool operator==(const GameScore&) const = default;
};

/// How a game came about. All but the first come from the table, and all after the second must have a winner.
enum class Stage {
    Scheduled,
    WinnersUp,
    PlayOff, ///< Of an odd number of teams, the last two play first. The loser is last.
    SemiFinal,
    Placement, ///< The final, or a game for a lower place.
};

enum class Side { First, Second };

/// Two teams of one round meet. Slots and pitches count from 0.
template <typename TeamKey>
struct GameBetween {
    TeamKey first = {};
    TeamKey second = {};
    int slot = 0; ///< The games of one slot run at the same time.
    int pitch = 0;
    std::optional<TeamKey> referee = {}; ///< A team that rests in the slot.
    std::optional<GameScore> score = {};
    int group = 0; ///< From 1, in a league that has groups.
    Stage stage = Stage::Scheduled;
    int step = 0;  ///< From 1: games that came from the table together share it.
    int place = 0; ///< From 1: the best that its teams can still reach, in the finals.
    std::optional<Side> wonDraw = {};

    bool needsWinner() const { return stage > Stage::WinnersUp; }
    bool isFinal() const { return stage == Stage::Placement && place == 1; }
    bool isDrawn() const { return score && score->first == score->second; }
    std::optional<Side> winningSide() const
    {
        if (!score)
            return std::nullopt;
        if (isDrawn())
            return wonDraw;
        return score->first > score->second ? Side::First : Side::Second;
    }
    /// Without a winning side, these two give one team each.
    TeamKey winner() const { return winningSide() == Side::First ? first : second; }
    TeamKey loser() const { return winningSide() == Side::First ? second : first; }

    bool operator==(const GameBetween&) const = default;
};

/// In a split, a team is its position from 0.
using Game = GameBetween<int>;

/// By slot, then by pitch.
using Games = std::vector<Game>;

} // namespace fairteams
