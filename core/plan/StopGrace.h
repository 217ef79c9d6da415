#pragma once

#include "core/objective/RoundProblem.h"
#include "core/solve/StepBudget.h"

namespace fairteams {

/// Tells which of a plan's later rounds are still drawn after Stop. A class gets all of them, so that its bench takes
/// turns. In a crowd even a draw without any search takes too long to do it fifty times.
class StopGrace
{
public:
    explicit StopGrace(const Progress& progress)
        : m_progress(progress)
    {
    }

    /// Whether the round may be drawn, which after Stop uses up some of the grace.
    bool admits(const RoundProblem& round)
    {
        if (!m_progress.stop)
            return true;
        m_left -= count(round.roster.people) + count(round.rules);
        return m_left >= 0;
    }

private:
    const Progress& m_progress;
    int m_left = budgets::laterRoundsGrace;
};

} // namespace fairteams
