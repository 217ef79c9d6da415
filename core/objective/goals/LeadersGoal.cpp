#include "core/objective/goals/Goals.h"

namespace fairteams {

void addLeaders(const GoalInput& input, Objective& objective)
{
    std::vector<int> leaders;
    for (int person = 0; person < count(input.persons); ++person) {
        if (input.persons[person]->leader)
            leaders.push_back(person);
    }
    const int level = objective.add({.id = LineId::Leaders, .comparable = true});
    objective.counts.add({level, Shape::Pairs}, leaders, input.instance);
}

} // namespace fairteams
