#pragma once

#include "core/model/Plan.h"
#include "core/model/Rules.h"

#include <QVarLengthArray>

namespace fairteams {

/// A rule over the positions of people in a draw.
struct Constraint {
    RuleKind kind;
    std::vector<int> people;
    int team = 0;
    int rule = -1; ///< Its position among the user's rules, if it is one of them.
};

using Constraints = std::vector<Constraint>;

/// The places in which the constraint is broken, given each person's team, benchPlace or noPlace. People who have no
/// place yet break nothing.
QVarLengthArray<int, 8> placesBreaking(const Constraint& constraint, const std::vector<int>& placeOf);

constexpr int unpinned = -1;

/// People who move as one: a single person, or merged keep-together groups.
struct Group {
    std::vector<int> people;
    int pin = unpinned;
    std::vector<int> aparts = {}; ///< Positions in RuleGraph::aparts, ascending.
};

struct RuleGraph {
    std::vector<Group> groups;
    std::vector<std::vector<int>> aparts; ///< Sets of groups of which no two may share a team.
    std::vector<int> groupOf;             ///< By person.
    bool contradictory = false;           ///< A group has two pins, or two of its people must be apart.
};

RuleGraph buildRuleGraph(int people, const Constraints& constraints);

/// The rules as they bind `people`, whose order gives the positions.
Constraints constraintsFor(const Rules& rules, const People& people);

} // namespace fairteams
