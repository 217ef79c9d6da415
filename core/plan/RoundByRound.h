#pragma once

#include "core/plan/Draw.h"
#include "core/plan/PairPrices.h"

namespace fairteams {

/// Draws the rounds that follow those played one after another, with hosts at their tables and the bench taking turns.
class RoundByRound
{
public:
    RoundByRound(const DrawRequest& request, Random& random, Progress& progress);

    int roundsToDraw() const { return m_request.options.rounds - count(m_request.played); }
    EarlierRounds earlierRounds() const;

    /// Gives what stands in the way of any plan, or the round as drawRound drew it.
    Result<Round> drawFirst();
    /// All rounds to draw, from the first. It never fails: what cannot be drawn repeats the round before.
    Draft drawRest(const Round& first);
    /// Says which hosts lost their tables, and whether a round had to be repeated.
    const Notes& notes() const { return m_notes; }

private:
    void keepHostsOf(const Split& split);
    Round drawNext(const Round& last, std::vector<Split>& earlier, bool avoidsPairs);

    const DrawRequest& m_request;
    Random& m_random;
    Progress& m_progress;
    std::vector<Split> m_earlier;
    Notes m_notes;
    Rules m_rules; ///< With a pin for each host who has a table.
};

} // namespace fairteams
