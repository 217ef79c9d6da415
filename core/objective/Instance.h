#pragma once

#include "core/objective/Objective.h"
#include "core/objective/RoundProblem.h"
#include "core/objective/Sizes.h"

namespace fairteams {

enum class SizeGoal { Even, Own, Free };

/// Which goals an objective has. Each scope includes those before it.
enum class Scope {
    Structure, ///< What counts in choosing the bench.
    Bending,   ///< What also counts with random sizes.
    Round,     ///< What judges a round by itself.
    Plan,      ///< What looks at earlier rounds.
};

/// One round, compiled for the search. Everyone in it plays, and is known by their position in `people`.
struct Instance : RuleGraph {
    People people;
    std::vector<int> targets; ///< The size asked for each team.
    SizeGoal sizeGoal = SizeGoal::Even;
    std::vector<SizeRange> ranges = {}; ///< With places or capacities: the sizes that each team may have.
    Balance balance = Balance::Total;
    Objective objective = {};

    int teams() const { return count(targets); }
    qint64 sizeCost(int team, int size) const
    {
        const qint64 excess = sizeGoal == SizeGoal::Own ? size - targets[team] : size;
        return sizeGoal == SizeGoal::Free ? 0 : excess * excess;
    }
    /// The cost at sizeLevel of the sizes asked for.
    qint64 targetCost() const;
    /// By team: whether someone is pinned to it.
    std::vector<bool> pinnedTeams() const;
    std::vector<int> sizesOf(const std::vector<int>& teamOf) const;
    /// The units in kinds that no rule and no line up to the level tells apart, in the order of their first units.
    std::vector<std::vector<int>> alikeUnits(int lastLevel) const;
};

/// The order of `people` breaks ties among the strongest.
Instance compile(const RoundProblem& problem, const People& people, const Constraints& constraints, const Sizes& sizes,
                 Scope scope = Scope::Plan);

/// Runs the builder of each goal in the scope.
Objective objectiveFor(const RoundProblem& problem, const Instance& instance, Scope scope);

/// The split in which each unit is in the given team.
Split toSplit(const Instance& instance, const std::vector<int>& teamOf);

} // namespace fairteams
