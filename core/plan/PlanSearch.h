#pragma once

#include "core/plan/Allowance.h"
#include "core/plan/anneal/PlanAnnealer.h"

namespace fairteams {

/// Keeps the best draft of a plan while the annealer and the pool work on it, and decides on the allowance.
class PlanSearch
{
public:
    PlanSearch(const PlanProblem& problem, Random& random, Progress& progress);

    /// Empty before the first draft.
    const Draft& best() const { return m_best; }
    /// None where the pairs are too many to count.
    const std::optional<Score>& score() const { return m_score; }
    /// Stop was pressed, or counting shows that no draft has fewer returns and repeats.
    bool isDone() const;

    /// Anneals the draft and keeps it if it is the best so far. A seat is one person in one round.
    void improve(Draft draft, qint64 stepsASeat, int lastPercent, Aim aim = Aim::Repeats);
    void redrawFromPools(qint64 stepsASeat);

    /// Goes on within the allowance, if a quick search shows that this saves a tenth of the repeats. For other teams
    /// than those on screen, any saving will do.
    void tryAllowance(Concession concession = Concession::NewTeamMates);
    /// Lowers what the rounds use of it, as far as that costs no repeat.
    void giveBackAllowance();

    /// The steps that follow a first annealing: pools and the allowance, and then the long searches and the turns.
    void searchQuickly();
    void searchAtLength();

private:
    qint64 goal() const { return std::max(m_enough, leastCostOf(m_best)); }
    PlanSearch quickSearchFrom(Draft draft, qint64 enough) const;
    void adopt(PlanSearch other);

    const PlanProblem& m_problem;
    Random& m_random;
    Progress& m_progress;
    Draft m_best;
    std::optional<Score> m_score;
    qint64 m_enough = 0; ///< So few repeats end a search.
    Draft m_strict;      ///< Once the allowance is in use: the best teams without it, under ceilings with it.
};

} // namespace fairteams
