#pragma once

#include "core/plan/PlanSearch.h"
#include "core/plan/RoundByRound.h"
#include "core/plan/designs/Placement.h"

namespace fairteams {

/// Plans two or more rounds together. It tries the cheap ways first and ends as soon as a bound is met: a formula, a
/// short annealing, redraws from a pool of teams, the allowance, a search for a symmetric design, a long annealing.
/// Last, it shares out the larger teams.
class Planner
{
public:
    /// With `isFirstDraft` it leaves out the allowance and the long searches.
    Planner(RoundByRound& drawer, const DraftRound& first, bool isFirstDraft, Random& random, Progress& progress);

    std::vector<Split> plan();

private:
    bool hasGroups() const;
    bool takesTurns() const;
    bool mayUseDesigns() const;
    bool suitsAnyDesign();
    Design searchedDesign();
    std::optional<std::vector<Split>> tryDesign(const Design& design);

    RoundByRound& m_drawer;
    DraftRound m_first;
    bool m_isFirstDraft;
    Random m_random;
    Progress& m_progress;
    const RoundProblem& m_problem;
    int m_rounds;
    std::optional<Placement> m_placement;
    PlanProblem m_planProblem;
    PlanSearch m_search;
};

} // namespace fairteams
