#include "core/objective/goals/Goals.h"

namespace fairteams {

void addLeaders(const GoalInput& input, Objective& objective)
{
    std::vector<int> leaders;
    for (int person = 0; person < count(input.persons); ++person) {
        if (input.persons[person]->leader)
            leaders.push_back(person);
    }
    objective.counts.add({objective.add({LineId::Leaders}), Shape::Pairs}, leaders, input.instance);
}

} // namespace fairteams
