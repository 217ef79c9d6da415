#pragma once

#include "core/objective/Instance.h"
#include "core/solve/topics/MinCostFlow.h"

#include <map>
#include <set>

namespace fairteams {

enum class Running { Undecided, Yes, No };

/// What a branch of the search for the topics has settled.
struct TopicDecisions {
    std::vector<Running> running;             ///< By topic.
    std::map<int, int> sent = {};             ///< Units, each with its topic.
    std::map<int, std::set<int>> barred = {}; ///< Units, each with topics that it stays out of.

    bool allows(int unit, int topic) const;
};

struct TopicSeats {
    std::vector<int> topicOf; ///< By person.
    std::vector<int> sizes;
    Price price;
};

/// The best seats by the choices alone, within the decisions and the largest sizes. An undecided topic may stay below
/// its smallest size, and rules play no part, so no split within the decisions is better. The instance has a team for
/// every topic. After Stop it gives nothing, which then does not mean that there are no such seats.
std::optional<TopicSeats> seatByFlow(const Instance& instance, const TopicDecisions& decisions, StepBudget& budget);

/// The line of a Price on which a seat of this rank counts; 0 for one that costs nothing.
inline int lineOf(const Ballot& ballot, int rank)
{
    return rank == 0 || ballot.blank ? 0 : 1 + ballot.ranks() - rank;
}

} // namespace fairteams
