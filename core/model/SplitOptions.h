#pragma once

#include "core/model/Game.h"
#include "core/model/Goal.h"
#include "core/model/Roster.h"

namespace fairteams {

enum class SplitBy { TeamCount, TeamSize, OwnSizes };
enum class Leftover { Even, Last, Join, Bench };
enum class Mode { Equal, Skill, Random };
enum class Balance { Total, Average };
enum class Unrated { Zero, Average };

/// How to draw. The design of each choice is in docs/how-the-draw-works.md.
struct SplitOptions {
    SplitBy by = SplitBy::TeamCount;
    int teamCount = 2;
    int teamSize = 4;
    Leftover leftover = Leftover::Even;
    std::vector<int> ownSizes;

    std::optional<Mode> mode; ///< Unset until the user chooses: see modeFor.
    Balance balance = Balance::Total;
    Unrated unrated = Unrated::Zero;
    Rating tolerance;
    Goals goals; ///< Tags are mixed after these, without being listed.
    bool splitStrongest = false;

    int rounds = 1;
    bool hosts = false;            ///< Each leader stays in one team through all rounds.
    bool stations = false;         ///< Nobody returns to a team before they have been to all.
    bool leadersTakeTurns = false; ///< Each draw picks as leaders those who have led least.

    GameOptions games = {};

    Mode modeFor(const Roster& roster) const { return mode.value_or(roster.hasRatings() ? Mode::Skill : Mode::Equal); }

    bool hasMatches() const { return games.format == GameFormat::Matches; }
    /// With people per team, those who are left over sit out.
    bool benchesLeftovers() const { return leftover == Leftover::Bench || hasMatches(); }

    bool operator==(const SplitOptions&) const = default;
};

} // namespace fairteams
