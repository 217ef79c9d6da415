#pragma once

#include "core/objective/Instance.h"
#include "core/solve/feasible/Feasibility.h"

namespace fairteams {

/// A first team for each unit, built on an answer without a bench. It keeps the rules and fills every team.
std::vector<int> firstSplit(const Instance& instance, const Feasibility& feasibility);

/// Moves a unit that may join it into each empty team.
void fillEmptyTeams(const Instance& instance, std::vector<int>& teamOf);

/// Renumbers the teams that nobody is pinned to, so that larger teams stand where larger ones were asked for.
void matchTeamsToTargets(const Instance& instance, std::vector<int>& teamOf);

} // namespace fairteams
