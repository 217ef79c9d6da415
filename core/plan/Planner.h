#pragma once

#include "core/plan/RoundByRound.h"
#include "core/plan/anneal/Anneal.h"
#include "core/plan/designs/Placement.h"

namespace fairteams {

/// Plans two or more rounds together. It tries the cheap ways first and ends as soon as a bound is met: a formula, a
/// short annealing, redraws from a pool of teams, a search for a symmetric design, a long annealing. Last, it shares
/// out the larger teams.
class Planner
{
public:
    Planner(RoundByRound& drawer, const Round& first, Random& random, Progress& progress);

    std::vector<Split> plan();
    /// The plan as a draft. Empty if it came straight from a design, and so cannot have fewer repeats.
    const Draft& draft() const { return m_best; }

private:
    bool isDone() const;
    bool hasGroups() const;
    bool takesTurns() const;
    bool mayUseDesigns() const;
    bool suitsAnyDesign();
    Design searchedDesign();
    std::optional<std::vector<Split>> tryDesign(const Design& design);
    void improve(Draft draft, qint64 stepsPerSeat, int lastPercent, Aim aim = Aim::Repeats);

    RoundByRound& m_drawer;
    Round m_first;
    Random m_random;
    Progress& m_progress;
    const RoundProblem& m_problem;
    int m_rounds;
    std::optional<Placement> m_placement;
    Draft m_best;
    std::optional<Score> m_score;
};

} // namespace fairteams
