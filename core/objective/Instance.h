#pragma once

#include "core/model/Limits.h"
#include "core/model/Plan.h"
#include "core/model/SplitOptions.h"
#include "core/objective/RuleGraph.h"
#include "core/objective/Sizes.h"

#include <QVarLengthArray>

namespace fairteams {

/// What a split costs, one level for each line of the guarantee, most important first. Less is better.
using Cost = QVarLengthArray<qint64, 12>;

// The first levels. One follows for each mixed column, and then the three that Instance names.
constexpr int conflictLevel = 0; ///< Pairs who share a team although they are kept apart.
constexpr int sizeLevel = 1;
constexpr int orderLevel = 2; ///< Teams that are larger than the one before.
constexpr int leaderLevel = 3;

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

/// Something that some people have and that should be spread over the teams: being a leader, one value of a mixed
/// column, being among the strongest, or having been in one earlier team.
struct Trait {
    int level = 0;
    /// Each pair with the trait in one team costs this. If it is 0, the team's squared distance from its share by size
    /// counts instead, times the square of the number of people.
    qint64 pairCost = 0;
    int holders = 0;
    qint64 pairsInsideGroups = 0;
};

struct Holding {
    int trait = 0;
    int people = 0;

    auto operator<=>(const Holding&) const = default; // NOLINT(modernize-use-nullptr): the 0 is the compiler's own.
};

/// A group with all that the search needs to know of it.
struct Unit : Group {
    qint64 skill = 0;
    std::vector<Holding> holdings = {};
    std::vector<int> visited = {}; ///< With stations: a team for each earlier visit by one of its people.

    int size() const { return count(people); }
};

enum class SizeGoal { Even, Own, Free };

/// One round, compiled for the search. Everyone in it plays.
struct Instance {
    People people;
    std::vector<qint64> ratings; ///< By person, in thousandths.
    std::vector<Unit> units;
    std::vector<int> unitOf; ///< By person.
    std::vector<std::vector<int>> aparts;
    std::vector<Trait> traits;
    std::vector<qint64> holderSquares; ///< By level: the sum of holders² over its traits that go by share.

    std::vector<int> targets; ///< The size asked for each team.
    SizeGoal sizeGoal = SizeGoal::Even;
    int spreadLevel = 0;
    bool balanced = false; ///< Whether the spread counts.
    bool stations = false;
    qint64 averageScale = 0; ///< With averages, a multiple of the likely team sizes; with totals, 0.
    qint64 tolerance = 0;    ///< In the units of strength().

    int teams() const { return count(targets); }
    int stationLevel() const { return spreadLevel + 1; }
    int repeatLevel() const { return spreadLevel + 2; }
    int levels() const { return spreadLevel + 3; }
    Cost zeroCost() const;

    /// What a team's total is multiplied by, so that totals or averages compare as whole numbers.
    qint64 weight(int size) const { return averageScale == 0 ? 1 : averageScale / qMax(size, 1); }
    qint64 strength(qint64 total, int size) const { return total * weight(size); }
    /// A difference of ratings as one of strengths. Averages never differ by more than the highest rating.
    qint64 toStrength(Rating gap) const
    {
        return averageScale == 0 ? gap.milli : qMin(gap, Rating::whole(limits::maxRating)).milli * averageScale;
    }
    /// The other way, rounded up.
    Rating toRating(qint64 gap) const { return {averageScale == 0 ? gap : (gap + averageScale - 1) / averageScale}; }
    qint64 sizeCost(int team, int size) const
    {
        const qint64 excess = sizeGoal == SizeGoal::Own ? size - targets[team] : size;
        return sizeGoal == SizeGoal::Free ? 0 : excess * excess;
    }
    /// The cost at sizeLevel of the sizes asked for.
    qint64 targetCost() const;
    /// What `held` people with a trait cost in a team of this size, apart from holderSquares times size².
    qint64 traitCost(const Trait& trait, qint64 held, qint64 size) const
    {
        const qint64 all = count(people);
        return trait.pairCost != 0 ? trait.pairCost * (held * (held - 1) / 2)
                                   : all * held * (all * held - 2 * trait.holders * size);
    }
    /// By team: whether someone is pinned to it.
    std::vector<bool> pinnedTeams() const;
};

/// What an instance is compiled from.
struct InstanceSource {
    const Roster& roster;
    const SplitOptions& options;
    const std::vector<Split>& earlier; ///< Oldest first.
    int stationRounds = 0;             ///< How many of the last earlier splits count as visits to stations.
};

/// With lines 1 to 3 only: rules, sizes and leaders.
Instance compileStructure(const Roster& roster, const People& people, const Constraints& constraints,
                          const Sizes& sizes);

/// With every line that the options ask for. The order of `people` breaks ties among the strongest.
Instance compile(const InstanceSource& source, const People& people, const Constraints& constraints,
                 const Sizes& sizes);

/// The split in which each unit is in the given team.
Split toSplit(const Instance& instance, const std::vector<int>& teamOf);

} // namespace fairteams
