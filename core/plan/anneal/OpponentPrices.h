#pragma once

#include "core/plan/Draft.h"

namespace fairteams {

/// In matches: who has faced whom, before and in the rounds of a draft that are entered, and how close those games
/// are. People are given by their position in the roster.
class OpponentPrices
{
public:
    /// The people of each team.
    using Seated = std::vector<std::vector<int>>;

    /// No round is entered yet.
    OpponentPrices(const PlanProblem& problem, const Draft& draft);

    bool isOn() const { return m_field != nullptr; }
    bool ranksGapsFirst() const { return isOn() && m_field->byLevel; }

    /// What the pair would add to repeats() and excess() by facing each other once more.
    int price(int a, int b) const
    {
        const int meetings = m_meetings[cell(a, b)];
        return meetings + (meetings >= m_fairShare ? 1 : 0);
    }
    qint64 ratingOf(int person) const { return m_ratings[person]; }
    qint64 totalOf(const std::vector<int>& people) const;
    /// The squared gap in strength of two teams.
    qint64 gapCost(qint64 total, int size, qint64 otherTotal, int otherSize) const;

    /// The sum over pairs of C(meetings, 2), less what it would be if the same meetings were spread evenly.
    qint64 repeats() const;
    /// The meetings of each pair past two, or past the average if that is more.
    qint64 excess() const { return m_excess; }
    qint64 gaps() const { return m_gaps; }

    void account(const Seated& teams, const std::vector<int>& opponents, int sign);

private:
    static qint64 cell(qint64 a, qint64 b) { return a > b ? a * (a + 1) / 2 + b : b * (b + 1) / 2 + a; }
    void oppose(const std::vector<int>& first, const std::vector<int>& second, int sign);

    const MatchField* m_field;
    std::vector<qint64> m_ratings;
    std::vector<quint8> m_meetings;
    qint64 m_pairs = 1; ///< Among those who are present.
    qint64 m_gapUnit = 1;
    int m_fairShare = 2;
    qint64 m_total = 0;
    qint64 m_repeats = 0;
    qint64 m_excess = 0;
    qint64 m_gaps = 0;
};

} // namespace fairteams
