#include "core/objective/GoalStandings.h"

#include "core/objective/goals/Goals.h"
#include "core/objective/goals/Judging.h"

namespace fairteams {

GoalVerdict judgeGoals(const RoundProblem& problem, const Split& split)
{
    Judging judging(problem, split);
    for (const GoalDefinition& goal : goalDefinitions) {
        if (goal.judge != nullptr && (problem.mode() != Mode::Random || goal.scope <= Scope::Bending))
            goal.judge(judging);
    }
    for (GoalStanding& standing : judging.verdict.goals)
        standing.best |= standing.isPerfect();
    return std::move(judging.verdict);
}

} // namespace fairteams
