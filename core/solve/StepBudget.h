#pragma once

#include "core/solve/Progress.h"

#include <QtGlobal>
#include <algorithm>

namespace fairteams {

/// Up to this many units, the exact search gets so many steps that it runs to its end. Where choices make the
/// teams it has only those of any other round.
constexpr int alwaysExactUnits = 12;

/// What each search may spend. 200 million steps are about a second.
namespace budgets {
constexpr qint64 rules = 900'000'000;   ///< For deciding them. Naming a clash or breaking the fewest gets half.
constexpr qint64 ruleTest = 40'000'000; ///< For one test on the way.
constexpr qint64 bench = 40'000'000;
constexpr qint64 round = 110'000'000; ///< For the best split. Only hard cases use it up.
constexpr qint64 fewUnits = 2'000'000'000;
constexpr qint64 topics = 120'000'000; ///< For each of deciding which run, and keeping the rules among them.
constexpr qint64 shuffling = 30'000;   ///< For picking among the best splits, as are the next three.
constexpr qint64 counting = 75'000;
constexpr qint64 covers = 600'000;
constexpr qint64 walk = 1'000'000;
constexpr qint64 overrun = 5'000'000; ///< What a search may take beyond its budget to finish what it has begun.
constexpr qint64 design = 100'000'000;
constexpr qint64 annealing = 300'000'000;
constexpr qint64 poolRedraw = 200'000'000;
constexpr qint64 mendingRules = 20'000'000;
constexpr qint64 benchTrial(int people)
{
    return 2'000'000 + 3'000 * qint64{people};
} ///< For one choice of a bench.
/// For each line that looks at earlier rounds.
constexpr qint64 earlierRounds(int units)
{
    return 3'000'000 + 10'000 * qint64{units};
}

constexpr qint64 gathering = 2'000'000;      ///< For the trial of making units of groups that are wanted together.
constexpr qint64 gatheredClass = 12'000'000; ///< For the best split of a class that has such groups.
/// For one round that only has to bring pairs together, and how many are drawn again for pairs who are left over.
constexpr qint64 meetingRound = 2'000'000;
constexpr int meetingRedraws(int people)
{
    return 2 + 1'500 / people;
}

/// For the lines that GoalSearch works on, by the square of the units.
constexpr qint64 goalsAPair = 8'000;
constexpr qint64 numbersAPair = 3'000;       ///< Where there are only numbers to even out.
constexpr qint64 goalsInAClass = 18'000'000; ///< Instead, for as many units as a pool can hold.
constexpr qint64 promisingPool = 37'000'000; ///< Beyond that, once a pool is small enough for a proof.
constexpr qint64 wishesInAClass = 150'000;   ///< For one cooling of FriendSearch.

/// For picking among the best splits in the cases that their names give.
constexpr qint64 shufflingFewUnits = 4'000;
constexpr qint64 shufflingFreeSizes = 250'000;
constexpr qint64 allCovers = 2'000'000;
constexpr qint64 walkStep = 100'000;
constexpr qint64 walkAcrossSizes(int units)
{
    return 150'000 + 2'000 * qint64{units};
}
constexpr qint64 walkAcrossFixedSizes = 2'000'000; ///< The most of that, unless sizes are free.

/// For one try at a design with one symmetry.
constexpr qint64 firstTwist = 20'000;
constexpr qint64 laterTwist = 200'000;
constexpr qint64 baseRoundSwaps = 300'000;

/// For annealing a plan. A seat is one person in one round.
constexpr qint64 polishASeat = 3'000;
constexpr qint64 shortAnnealingASeat = 20'000;
constexpr qint64 longAnnealingASeat = 250'000;
constexpr qint64 shortRedrawASeat = 60'000; ///< For redrawing rounds from the pool, as is the next.
constexpr qint64 longRedrawASeat = 1'500'000;
constexpr int whistMoves = 4'000'000;

constexpr qint64 dayAPerson = 300'000;   ///< For the best splits of all activities of a large day.
constexpr qint64 firstDraft = 6'000'000; ///< For a round that is only compared with another.

/// What is still done after Stop, as there is no result without it: deciding easy rules, choosing who is set aside, and
/// a first seating by the choices.
constexpr qint64 rulesGrace(int people)
{
    return 20'000 + 400 * qint64{people};
}
constexpr qint64 benchGrace(int people)
{
    return 50'000 + 1'000 * qint64{people};
}
constexpr qint64 topicsGrace = 5'000'000;
/// After Stop, later rounds are drawn for so many people and rules in all. The rest repeat those that there are.
constexpr int laterRoundsGrace = 5'000;

} // namespace budgets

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
    bool isStopped() const { return m_progress->stop.load(std::memory_order_relaxed) && m_left <= m_stoppable; }
    bool isSpent() const { return m_left <= 0 || isStopped(); }
    /// For work that goes on while the budget is spent, as it mostly ends at once.
    bool isOverrun() const { return m_left < -budgets::overrun || isStopped(); }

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
