#pragma once

#include "core/solve/StepBudget.h"
#include "core/solve/optimise/SearchSpace.h"
#include <optional>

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
        UnitSet friendless = 0; ///< Those with a wish that it does not grant.
        int teamClass = 0;
        int size = 0;
        qint64 total = 0;
        qint64 strength = 0;
    };

    /// A sum over the teams that has a ceiling.
    struct Account {
        int level = noLevel; ///< Or none for the regrets of the choices.
        qint64 floor = 0;    ///< What every split costs besides the costs of its teams.
    };

    SearchSpace space;
    bool anySizes = false; ///< Each class is one topic, whose teams differ in size.
    Cost ceilings;
    int lastLevel = 0;
    bool balanced = false;     ///< The spread counts.
    StrengthBounds reached;    ///< By every split.
    EvenTerm::Reaches reaches; ///< Before any team is chosen.
    std::vector<Team> teams;
    std::vector<qint64> numbers;   ///< Team after team, its total in each column of those reaches.
    std::vector<Account> accounts; ///< Those in which some team costs anything.
    std::vector<qint64> costs;     ///< Team after team, for each of those. None is negative.

    static bool canList(const Instance& instance, int lastLevel);
    /// Whether it can also list the teams of topics whatever their sizes.
    static bool suitsAnySizes(const Instance& instance, int lastLevel);
    /// With only these teams, in this order.
    TeamPool narrowedTo(std::span<const int> kept) const;
    /// What the teams of a split may cost in all.
    qint64 roomIn(const Account& account) const
    {
        return (account.level == noLevel ? 0 : ceilings[account.level]) - account.floor;
    }
};

/// Nothing if there are more than `mostTeams`, or the budget runs out. Where choices make the teams, no sizes stand
/// for any within the places.
std::optional<TeamPool> listTeams(const Instance& instance, const std::vector<int>& sizes, const Cost& ceilings,
                                  int lastLevel, int mostTeams, StepBudget& budget);

/// The same for the teams of an earlier pool alone.
TeamPool teamsAmong(const TeamPool& earlier, const Instance& instance, const std::vector<int>& sizes,
                    const Cost& ceilings, int lastLevel, StepBudget& budget);

} // namespace fairteams
