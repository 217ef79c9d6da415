#pragma once

#include "core/plan/Draw.h"
#include "core/plan/anneal/PairPrices.h"

namespace fairteams {

/// Draws the rounds that follow those played one after another, with hosts at their tables and the bench taking turns.
class RoundByRound
{
public:
    RoundByRound(const DrawRequest& request, Random& random, Progress& progress);

    int roundsToDraw() const { return m_problem.options.rounds - m_problem.planRounds; }
    /// That of the first round to draw.
    const RoundProblem& problem() const { return m_problem; }

    /// Gives what stands in the way of any plan, or the round as drawRound drew it.
    Result<Round> drawFirst();
    /// All rounds to draw, from the first. It never fails: what cannot be drawn repeats the round before.
    Draft drawRest(const DraftRound& first);
    /// Says which hosts lost their tables, and whether a round had to be repeated.
    const Notes& notes() const { return m_notes; }

private:
    DraftRound drawNext(const DraftRound& last, RoundProblem& next, bool avoidsPairs);

    const DrawRequest& m_request;
    Random& m_random;
    Progress& m_progress;
    RoundProblem m_problem;
    std::optional<Rules> m_keptRules; ///< The first round decides for all which rules are broken.
    Notes m_notes;
};

} // namespace fairteams
