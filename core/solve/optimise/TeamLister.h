#pragma once

#include "core/solve/optimise/TeamPool.h"

namespace fairteams {

/// Fills a pool that has all but its teams, with their numbers and costs. False if they are more than `mostTeams`, or
/// the budget runs out.
bool listAllTeams(TeamPool& pool, const Instance& instance, int mostTeams, StepBudget& budget);

/// The same with those of the candidates that it can have.
void listTeamsAmong(const std::vector<UnitSet>& candidates, TeamPool& pool, const Instance& instance,
                    StepBudget& budget);

} // namespace fairteams
