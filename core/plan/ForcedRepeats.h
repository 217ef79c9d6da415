#pragma once

#include "core/model/Note.h"
#include "core/plan/anneal/PairPrices.h"

namespace fairteams {

/// If a wider spread is seen to give clearly fewer repeats than the draft has, says so, with a tolerance that does.
std::optional<Note> forcedRepeatsNote(const Draft& draft, const RoundProblem& problem, Random& random,
                                      Progress& progress);

} // namespace fairteams
