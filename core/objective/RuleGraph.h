#pragma once

#include "core/model/Plan.h"
#include "core/model/Rules.h"

#include <QVarLengthArray>
#include <optional>

namespace fairteams {

/// A rule over the positions of people in a draw.
struct Constraint {
    RuleKind kind;
    std::vector<int> people;
    int team = 0;
    int rule = -1;               ///< Its position among the user's rules, if it is one of them.
    std::vector<int> teams = {}; ///< For OnlyIn, ascending. Such a constraint has one person.
};

using Constraints = std::vector<Constraint>;

/// The places in which the constraint is broken, given each person's team, benchPlace or noPlace. People who have no
/// place yet break nothing.
QVarLengthArray<int, 8> placesBreaking(const Constraint& constraint, const std::vector<int>& placeOf);

constexpr int unpinned = -1;

/// People who move as one: a single person, or merged keep-together groups.
struct Unit {
    std::vector<int> people;
    int pin = unpinned;
    std::vector<int> aparts = {}; ///< Positions in RuleGraph::aparts, ascending.

    std::optional<std::vector<int>> allowed = {}; ///< The only teams that it may join, ascending.

    int size() const { return count(people); }
    bool mayJoin(int team) const { return !allowed || std::ranges::binary_search(*allowed, team); }
    /// Whether a rule names teams for it.
    bool isTied() const { return pin != unpinned || allowed; }
};

struct RuleGraph {
    std::vector<Unit> units;
    std::vector<std::vector<int>> aparts; ///< Sets of units of which no two may share a team.
    std::vector<int> unitOf;              ///< By person.
    bool contradictory = false;           ///< A unit has two pins, or two of its people must be apart.
};

RuleGraph buildRuleGraph(int people, const Constraints& constraints);

/// The sets of two or more people who cannot part: those of one unit, and those pinned to one team.
std::vector<std::vector<int>> keptGroups(const RuleGraph& graph);
qint64 keptPairs(const RuleGraph& graph);

/// For each team, a unit of its own that may join it, or `unpinned` for a team that someone is pinned to. None if there
/// is no such choice, so that no split fills every team.
std::optional<std::vector<int>> unitsToFill(const RuleGraph& graph, int teams);

/// The firm rules as they bind `people`, whose order gives the positions.
Constraints constraintsFor(const Rules& rules, const People& people);

/// The graph of those who are present, by position in the roster.
RuleGraph buildRuleGraph(const Roster& roster, const Rules& rules);

} // namespace fairteams
