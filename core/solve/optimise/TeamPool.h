#pragma once

#include "core/solve/StepBudget.h"
#include "core/solve/optimise/SearchSpace.h"

namespace fairteams {

/// A bit for each unit.
using UnitSet = quint64;

/// The units of each team.
std::vector<UnitSet> unitSetsOf(const std::vector<int>& teamOf, int teams);

/// The teams that a split within some ceilings could have, as far as each team tells by itself. Such a split is an
/// exact cover of the units by teams of the pool.
struct TeamPool {
    static constexpr int mostUnits = 64;

    struct Team {
        UnitSet units = 0;
        int teamClass = 0;
        qint64 total = 0;
        qint64 strength = 0;
    };

    SearchSpace space;
    Cost ceilings;
    int lastLevel = 0;
    bool balanced = false;     ///< The spread counts.
    StrengthBounds reached;    ///< By every split.
    EvenTerm::Reaches reaches; ///< Before any team is chosen.
    std::vector<Team> teams;
    std::vector<qint64> numbers; ///< Team after team, its total in each column of those reaches.
    std::vector<int> levels;     ///< Those at which some team costs anything.
    std::vector<qint64> costs;   ///< Team after team, for each of those levels.

    static bool canList(const Instance& instance, int lastLevel);
    /// With only these teams, in this order.
    TeamPool narrowedTo(std::span<const int> kept) const;
};

/// Nothing if there are more than `mostTeams`, or the budget runs out.
std::optional<TeamPool> listTeams(const Instance& instance, const std::vector<int>& sizes, const Cost& ceilings,
                                  int lastLevel, int mostTeams, StepBudget& budget);

/// The same for the candidates alone.
TeamPool teamsAmong(std::span<const UnitSet> candidates, const Instance& instance, const std::vector<int>& sizes,
                    const Cost& ceilings, int lastLevel, StepBudget& budget);

} // namespace fairteams
