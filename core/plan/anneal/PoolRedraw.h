#pragma once

#include "core/plan/anneal/PairPrices.h"

namespace fairteams {

/// Lowers the repeats where fine ratings leave few best splits, which exchanges between two teams do not connect. Each
/// step draws one round afresh from the pool of admissible teams, as cheaply as it can without one of its old teams.
/// Gives the best draft that it saw, or nothing where the teams cannot be listed.
Draft redrawFromPool(const Draft& draft, const RoundProblem& problem, Random& random, const Progress& progress);

} // namespace fairteams
