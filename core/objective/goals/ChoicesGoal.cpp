#include "core/objective/goals/Goals.h"

namespace fairteams {

void addChoices(const GoalInput& input, Objective& objective)
{
    const auto& [problem, instance, persons] = input;
    const BallotReader ballots(problem.roster, problem.options, problem.topics);
    if (ballots.ranks() == 0 || count(problem.topics) != instance.teams())
        return;
    objective.choices = {count(objective.lines), ballots.ranks(), {}};
    objective.choices.byUnit.resize(instance.units.size());
    for (int line = 0; line < ballots.ranks(); ++line)
        objective.add({LineId::Choices});
    for (int person = 0; person < count(persons); ++person)
        objective.choices.byUnit[instance.unitOf[person]].push_back(ballots.of(*persons[person]));
}

} // namespace fairteams
