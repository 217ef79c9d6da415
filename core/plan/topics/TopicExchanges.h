#pragma once

#include "core/objective/RoundProblem.h"
#include "core/plan/topics/TopicSets.h"

namespace fairteams {

/// Lets people change topics, or the order of theirs, to keep the rules and for the lines after the choices. Nobody
/// gets a topic twice, places hold, and only a rule makes the choices worse. `movers` are the demand's people. False if
/// a rule stays broken.
bool exchangeTopics(const RoundProblem& problem, const TopicDemand& demand, const People& movers,
                    std::vector<Split>& rounds, Random& random, const Progress& progress);

} // namespace fairteams
