#pragma once

#include "core/base/Problem.h"
#include "core/objective/terms/SmallArray.h"

#include <algorithm>
#include <concepts>
#include <span>

namespace fairteams {

/// What a split costs: one level for each line of the objective, most important first. Less is better.
using Cost = SmallArray<qint64, 12>;

// Every objective starts with these three lines, which the instance itself prices. Those of the goals follow.
constexpr int conflictLevel = 0; ///< Pairs who share a team although they are kept apart, and every unmet requirement.
constexpr int sizeLevel = 1;
constexpr int orderLevel = 2; ///< Teams that are larger than the one before.
constexpr int firstGoalLevel = 3;

/// The level of a line that an objective does not have.
constexpr int noLevel = -1;

/// The first level up to `last` at which the costs differ, or last + 1.
inline int firstDifference(const Cost& a, const Cost& b, int last)
{
    int level = 0;
    while (level <= last && a[level] == b[level])
        ++level;
    return level;
}

/// Whether `a` is better than `b`, judged by the levels up to `last`.
inline bool isBetter(const Cost& a, const Cost& b, int last)
{
    const int level = firstDifference(a, b, last);
    return level <= last && a[level] < b[level];
}

/// Whether the cost is within the ceilings at every level from `first` on.
inline bool isWithin(const Cost& cost, const Cost& ceilings, int first = 0)
{
    return std::equal(cost.begin() + first, cost.end(), ceilings.begin() + first, std::less_equal());
}

struct WholeTeam {
    int index = 0;
    int size = 0; ///< In people.
    std::span<const int> units;
};

/// A unit joins a team (sign 1) or leaves it (sign -1), which takes the team from one size to another.
struct UnitMove {
    int unit = 0;
    int team = 0;
    int sign = 0;
    qint64 sizeBefore = 0;
    qint64 sizeAfter = 0;
};

/// Units with equal keys can change places in any split without changing its cost.
using Key = std::vector<qint64>;

/// All that the searches know of a kind of term. One value holds every term of its kind, each with its level.
template <typename Kind>
concept TermKind = requires(const Kind kind, typename Kind::Tally tally, Cost cost, Key key, int level, int unit,
                            std::vector<int> sizes)
{
    // Adds what one team costs, which is never negative.
    kind.addTeamCost(WholeTeam(), cost);
    // A tally starts from so many empty teams, which cost nothing. It adds the change that a move makes to the cost,
    // and gives the steps of work that this took.
    requires std::constructible_from<typename Kind::Tally, const Kind&, int>;
    {
        tally.follow(UnitMove(), cost)
        } -> std::same_as<qint64>;
    // No split whose teams have these sizes costs less at the level. 0 is always valid, and only proves less.
    {
        kind.floor(level, sizes)
        } -> std::same_as<qint64>;
    // Appends all that the terms up to the level know of the unit.
    kind.addKey(unit, level, key);
    // Whether a term up to the level cares which team is which, beyond their sizes.
    {
        kind.tellsTeamsApart(level)
        } -> std::same_as<bool>;
};

/// So many teams of one size.
struct SizeClass {
    int size = 0;
    int teams = 0;
};

/// Largest size first.
inline std::vector<SizeClass> sizeClasses(std::vector<int> sizes)
{
    std::ranges::sort(sizes, std::greater());
    std::vector<SizeClass> classes;
    for (const int size : sizes) {
        if (classes.empty() || classes.back().size != size)
            classes.push_back({size, 0});
        ++classes.back().teams;
    }
    return classes;
}

} // namespace fairteams
