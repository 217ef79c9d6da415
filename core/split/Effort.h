#pragma once

#include "core/split/Progress.h"

#include <QtGlobal>

namespace fairteams {

/// An allowance of steps, each a few nanoseconds of work. Counting steps and not time keeps seeded draws repeatable.
class Effort
{
public:
    static constexpr qint64 unlimited = qint64{1} << 60;

    Effort(qint64 steps, const Progress& progress)
        : m_left(steps)
        , m_progress(&progress)
    {
    }

    void spend(qint64 steps) { m_left -= steps; }
    qint64 left() const { return m_left; }
    bool isSpent() const { return m_left <= 0 || m_progress->stop.load(std::memory_order_relaxed); }

    /// Runs `job` with an allowance of at most `steps` out of this one.
    template <typename Job>
    auto lend(qint64 steps, Job job)
    {
        const qint64 lent = qMin(steps, m_left);
        Effort part(lent, *m_progress);
        auto result = job(part);
        spend(lent - part.m_left);
        return result;
    }

private:
    qint64 m_left;
    const Progress* m_progress;
};

/// The answer of a search that may run out of steps.
enum class Answer { Found, Impossible, Undecided };

} // namespace fairteams
