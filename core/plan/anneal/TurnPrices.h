#pragma once

#include "core/plan/Draft.h"

namespace fairteams {

/// Who is in a team that is larger than most, before and in the rounds of a draft that are entered. If turns went
/// strictly round, everyone would after each round have had a certain number, or one more. People are given by their
/// position in the roster.
class TurnPrices
{
public:
    /// `positions` has those of each round's people. No round is entered yet.
    TurnPrices(const PlanProblem& problem, const Draft& draft, const std::vector<std::vector<int>>& positions);

    bool isOn() const { return !m_had.empty(); }
    bool isLarger(int round, int size) const { return isOn() && size > m_usual[round]; }
    /// Over people and rounds: the turns that they are ahead or behind by then.
    qint64 faults() const { return m_faults; }
    /// What one more turn, in a round that is withdrawn, would add to the faults.
    int change(int person, int round) const;
    void account(int person, int round, int sign);

private:
    void shareOut(const Draft& draft, std::vector<int> had);
    int faultsOf(int person, quint64 rounds) const;

    std::vector<int> m_usual;      ///< By round: the size of most teams.
    std::vector<int> m_due;        ///< By round: the turns that everyone should have had after it.
    std::vector<int> m_had;        ///< By person, before the draft.
    std::vector<quint64> m_rounds; ///< By person: a bit for each round with a turn.
    qint64 m_faults = 0;
};

} // namespace fairteams
