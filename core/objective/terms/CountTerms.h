#pragma once

#include "core/objective/RuleGraph.h"
#include "core/objective/terms/Term.h"

#include <unordered_map>

namespace fairteams {

/// How the holders of a trait in one team make its cost.
enum class Shape {
    Pairs,  ///< Each pair of them costs the trait's weight.
    Share,  ///< Their squared distance from the team's share by size, times the square of the number of people.
    Alone,  ///< Exactly one of them costs 1.
    Parted, ///< Each of them costs 1 for each holder who is elsewhere, so a pair that is parted costs 2.
};

/// Something that some people have: being a leader, one value of a mixed column, or having been in one earlier team.
struct Trait {
    int level = 0;
    Shape shape = Shape::Pairs;
    qint64 weight = 1;
    int holders = 0;
    qint64 pairsInsideUnits = 0;
};

struct Holding {
    int trait = 0;
    int people = 0;

    auto operator<=>(const Holding&) const = default; // NOLINT(modernize-use-nullptr): the 0 is the compiler's own.
};

/// The terms that count the holders of a trait in each team.
struct CountTerms {
    class Tally
    {
    public:
        Tally(const CountTerms& terms, int teams);
        qint64 follow(const UnitMove& move, Cost& cost);
        /// Larger for a team that has too many holders than for one that has too few.
        qint64 surplus(int team, int trait, int size) const;

    private:
        struct Cell {
            qint16 team = 0;
            qint16 held = 0;
        };

        int cellOf(int team, int trait) const;

        const CountTerms* m_terms;
        int m_teams;
        /// Holders by team and trait, where that table is small. Otherwise each trait has a row of cells: one for each
        /// team, or for each holder if those are fewer.
        std::vector<qint16> m_table;
        std::vector<Cell> m_cells;
        std::vector<int> m_rowStart;
        /// By team and level: the sum, over the team's holdings of shares, of how many hold that trait in all.
        std::vector<qint64> m_shareWeights;
    };

    qint64 people = 0;
    std::vector<Trait> traits;                  ///< By rising level.
    std::vector<std::vector<Holding>> holdings; ///< By unit.
    /// Each level that has shares, and the sum of holders² over them.
    std::vector<std::pair<int, qint64>> holderSquares;

    std::vector<int> lastLevelOf;       ///< By person: that of their last trait.
    std::vector<int> levelsWithOverlap; ///< Those on which someone holds two traits.

    /// The holders are people. The level is no earlier than that of the last trait.
    void add(Trait trait, const std::vector<int>& holders, const RuleGraph& graph);

    /// What `held` holders add to the cost of a team of this size, beyond sizeCost().
    qint64 costOf(const Trait& trait, qint64 held, qint64 size) const
    {
        switch (trait.shape) {
        case Shape::Pairs:
            return trait.weight * (held * (held - 1) / 2);
        case Shape::Share:
            return people * held * (people * held - 2 * size * trait.holders);
        case Shape::Alone:
            return held == 1 ? 1 : 0;
        case Shape::Parted:
            return held * (trait.holders - held);
        }
        Q_UNREACHABLE();
    }
    /// The cost with what teams of these sizes cost without any holder.
    Cost sizeCost(std::span<const int> sizes, Cost cost) const;
    /// The least that so many holders can cost in these teams, as a sum of costOf().
    qint64 traitFloor(const Trait& trait, int holders, std::span<const SizeClass> classes) const;

    void addTeamCost(const WholeTeam& team, Cost& cost) const;
    qint64 floor(int level, const std::vector<int>& sizes) const;
    void addKey(int unit, int lastLevel, Key& key) const;
    static bool tellsTeamsApart(int /*lastLevel*/) { return false; }
};

} // namespace fairteams
