#pragma once

#include "core/solve/DrawRound.h"

namespace fairteams {

/// Decides which topics run, and draws the round with those. Where several sets of topics do equally well on the
/// choices, the later lines decide among them, and then chance.
/// A pin means the topic that its team had in the last draw, or else that place among all topics, A-Z.
Result<Round> drawTopics(const RoundRequest& request, Random& random, Progress& progress);

} // namespace fairteams
