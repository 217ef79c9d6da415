#pragma once

#include "core/plan/topics/TopicSets.h"

namespace fairteams {

/// Makes the largest sum of ranks that anyone has as small as it finds, and gives it. The sets must have the best price
/// for the topics that run, and keep it.
int helpWorstOff(const TopicDemand& demand, TopicSets& sets, Random& random, const Progress& progress);

} // namespace fairteams
