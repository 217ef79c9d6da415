#pragma once

#include "core/solve/Progress.h"

#include <QtGlobal>

namespace fairteams {

/// An allowance of steps, each a few nanoseconds of work. Counting steps and not time keeps seeded draws repeatable.
class StepBudget
{
public:
    /// Stop takes effect after the first `grace` steps, for work without which there is no result at all.
    StepBudget(qint64 steps, const Progress& progress, qint64 grace = 0)
        : m_left(steps)
        , m_stoppable(steps - grace)
        , m_progress(&progress)
    {
    }

    void spend(qint64 steps) { m_left -= steps; }
    qint64 left() const { return m_left; }
    bool isSpent() const
    {
        return m_left <= 0 || (m_progress->stop.load(std::memory_order_relaxed) && m_left <= m_stoppable);
    }

    /// Runs `job` with an allowance of at most `steps` out of this one.
    template <typename Job>
    auto lend(qint64 steps, Job job)
    {
        const qint64 lent = qMin(steps, m_left);
        StepBudget part(lent, *m_progress, m_left - m_stoppable);
        auto result = job(part);
        spend(lent - part.m_left);
        return result;
    }

private:
    qint64 m_left;
    qint64 m_stoppable;
    const Progress* m_progress;
};

/// The answer of a search that may run out of steps.
enum class Answer { Found, Impossible, Undecided };

} // namespace fairteams
