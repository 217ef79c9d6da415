#pragma once

#include "core/model/Game.h"
#include "core/model/Goal.h"
#include "core/model/Roster.h"

#include <algorithm>

namespace fairteams {

enum class SplitBy {
    TeamCount,
    TeamSize,
    OwnSizes,
    Capacities,
    Choices, ///< One team for each topic that runs.
    Values,  ///< One team for each value of the columns that are kept the same.
};
enum class Leftover { Even, Last, Join, Bench };
enum class Mode { Equal, Skill, Random, Similar };
enum class Unrated { Zero, Average };

enum class Relation {
    Join,   ///< Its teams stay whole.
    Across, ///< Each team has an even share of each of them.
    Again,  ///< The same teams under the same names.
};

/// The activity on whose teams another is built. Of several rounds, the last counts.
struct Basis {
    ActivityId activity = ActivityId::None;
    Relation relation = Relation::Join;

    bool operator==(const Basis&) const = default;
};

/// How to draw. The design of each choice is in docs/how-the-draw-works.md.
struct SplitOptions {
    SplitBy by = SplitBy::TeamCount;
    int teamCount = 2;
    int teamSize = 4;
    Leftover leftover = Leftover::Even;
    std::vector<int> ownSizes;

    std::optional<Mode> mode;       ///< Unset until the user chooses: see modeFor.
    std::optional<Balance> balance; ///< Unset to let the sizes decide: see balanceFor.
    Unrated unrated = Unrated::Average;
    std::optional<Rating> tolerance; ///< Unset for the allowance.
    Goals goals;                     ///< Tags are mixed after these, without being listed.
    bool splitStrongest = false;

    int rounds = 1;
    bool hosts = false;            ///< Each leader stays in one team through all rounds.
    bool stations = false;         ///< Nobody returns to a team before they have been to all.
    bool leadersTakeTurns = false; ///< Each draw picks as leaders those who have led least.

    GameOptions games = {};

    std::vector<int> capacities = {};
    std::vector<Places> places = {};
    std::vector<Wish> wishes = {};
    std::optional<Basis> basis = {};

    Mode modeFor(const Roster& roster) const
    {
        const Mode chosen = mode.value_or(roster.hasRatings() ? Mode::Skill : Mode::Equal);
        return chosen == Mode::Random && by == SplitBy::Choices ? Mode::Equal : chosen;
    }
    /// By totals, the larger of three or more teams would gather the weakest. Empty teams do not count.
    Balance balanceFor(std::vector<int> sizes) const
    {
        std::erase(sizes, 0);
        const bool differ = std::ranges::adjacent_find(sizes, std::not_equal_to()) != sizes.end();
        return balance.value_or(sizes.size() > 2 && differ ? Balance::Average : Balance::Total);
    }

    bool has(GoalKind kind) const { return std::ranges::count(goals, kind, &Goal::kind) > 0; }
    /// Whether teams must keep a value the same, or stay within places or capacities.
    bool hasRequirements() const { return has(GoalKind::Same) || by == SplitBy::Choices || by == SplitBy::Capacities; }
    /// After goals were removed: a way to split that rested on them gives way to a number of teams.
    void settleWay()
    {
        if ((by == SplitBy::Choices && !has(GoalKind::Choices)) || (by == SplitBy::Values && !has(GoalKind::Same)))
            by = SplitBy::TeamCount;
    }

    /// Everyone gets another of their choices in each round.
    bool changesTopics() const { return by == SplitBy::Choices && rounds > 1; }

    bool isBuiltOn(Relation relation) const { return basis && basis->relation == relation; }

    bool hasMatches() const { return games.format == GameFormat::Matches; }
    /// With people per team, those who are left over sit out.
    bool benchesLeftovers() const { return leftover == Leftover::Bench || hasMatches(); }

    bool operator==(const SplitOptions&) const = default;
};

} // namespace fairteams
