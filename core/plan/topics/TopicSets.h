#pragma once

#include "core/base/Random.h"
#include "core/cells/Topics.h"
#include "core/solve/StepBudget.h"
#include "core/solve/topics/MinCostFlow.h"

namespace fairteams {

/// Which topics each person attends in some rounds, leaving aside in which round.
struct TopicDemand {
    struct Attendee {
        Ballot ballot;
        std::vector<int> attended = {}; ///< In rounds that are over.
    };

    std::vector<Attendee> people;
    std::vector<SizeRange> places; ///< By topic, for one round. One with a smallest size runs in every round or none.
    std::vector<bool> mustRun;
    int rounds = 1;

    int topics() const { return count(places); }
    bool mayAttend(int person, int topic) const { return std::ranges::count(people[person].attended, topic) == 0; }
    Price priceOf(int person, int topic) const;

    /// Of all that the person has attended and of these topics, counting a first choice as 0.
    int rankSum(int person, const std::vector<int>& topics) const;
};

struct TopicSets {
    std::vector<std::vector<int>> byPerson; ///< As many different topics as there are rounds.
    std::vector<bool> runs;                 ///< By topic.
    Price price = {};
};

struct BestTopicSets {
    std::vector<TopicSets>
        sets; ///< They differ in the topics that run. If there are none and that is proven, none exist.
    bool proven = false;
};

/// The best choices for all, by a flow, with branch and bound over the topics that stay below their smallest size.
BestTopicSets bestTopicSets(const TopicDemand& demand, const Progress& progress);

} // namespace fairteams
