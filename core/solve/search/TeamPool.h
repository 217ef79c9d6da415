#pragma once

#include "core/solve/StepBudget.h"
#include "core/solve/search/SearchSpace.h"

namespace fairteams {

/// A bit for each unit.
using UnitSet = quint64;

/// The teams that a split within some limits could have, as far as each team tells by itself. Such a split is an exact
/// cover of the units by teams of the pool.
struct TeamPool {
    static constexpr int mostUnits = 64;

    struct Team {
        UnitSet units = 0;
        int teamClass = 0;
        qint64 total = 0;
        qint64 strength = 0;
    };

    SearchSpace space;
    Cost limits;
    int lastLevel = 0;
    bool balanced = false;  ///< The spread counts.
    StrengthBounds reached; ///< By every split.
    std::vector<Team> teams;
    std::vector<int> levels;   ///< Those at which some team costs anything.
    std::vector<qint64> costs; ///< Team after team, for each of those levels.

    static bool canList(const Instance& instance, int lastLevel);
};

/// Nothing if there are more than `mostTeams`, or the budget runs out.
std::optional<TeamPool> listTeams(const Instance& instance, const std::vector<int>& sizes, const Cost& limits,
                                  int lastLevel, int mostTeams, StepBudget& budget);

} // namespace fairteams
