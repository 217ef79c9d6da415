#pragma once

#include "core/base/Random.h"
#include "core/objective/Instance.h"
#include "core/solve/StepBudget.h"

namespace fairteams {

struct TopicPlans {
    /// A topic for each unit, once for each set of topics that does best on the choices. Unless they are proven, they
    /// may still break a rule. None, if proven, means that no split keeps the rules and the places.
    std::vector<std::vector<int>> topicOf;
    bool proven = false;
    bool allSets = false; ///< No other set of topics does as well.
};

/// Branch and bound over a flow. It branches where the flow leaves a topic below its smallest size, and then where it
/// breaks a rule. The instance has a team for every topic; with `allRun`, none of them may close.
TopicPlans searchTopics(const Instance& instance, bool allRun, Random& random, const Progress& progress);

} // namespace fairteams
