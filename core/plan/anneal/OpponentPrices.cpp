#include "core/plan/anneal/OpponentPrices.h"

#include "core/plan/meetings/PairMeetings.h"
#include "core/plan/meetings/RepeatBound.h"

namespace fairteams {

OpponentPrices::OpponentPrices(const PlanProblem& problem, const Draft& draft)
    : m_field(problem.matches)
{
    if (!isOn())
        return;
    const RosterIndex index(problem.roster);
    m_ratings.resize(problem.roster.people.size());
    m_meetings.resize(pairsAmong(count(m_ratings) + 1));
    m_pairs = pairsAmong(count(m_field->numbers));
    for (const auto& [id, number] : m_field->numbers)
        m_ratings[index.position(id)] = m_field->ratings[number];
    // Only ratings in the thousands are rounded, so that the squares of gaps stay in range.
    m_gapUnit = 1 + std::ranges::max(m_ratings) * draft.front().instance->targets.front() / 4'000'000;

    const auto presentIn = [&](People team) {
        std::erase_if(team, [&](PersonId id) { return !index.isPresent(id); });
        return rosterPositions(team, index);
    };
    for (const Split& split : problem.earlier) {
        // In a league everyone has faced everyone, which favours nobody.
        for (const Game& game : split.games) {
            if (split.games.back().slot == 0)
                oppose(presentIn(split.teams[game.first]), presentIn(split.teams[game.second]), 1);
        }
    }

    qint64 meetings = m_total;
    for (const DraftRound& round : draft) {
        const std::vector<int> sizes = round.instance->sizesOf(round.teamOf);
        for (int team = 0; team < count(sizes); ++team)
            meetings += team < round.opponents[team] ? sizes[team] * sizes[round.opponents[team]] : 0;
    }
    m_fairShare = std::max(m_fairShare, static_cast<int>((meetings + m_pairs - 1) / m_pairs));
    m_excess = 0;
}

qint64 OpponentPrices::totalOf(const std::vector<int>& people) const
{
    qint64 total = 0;
    for (const int person : people)
        total += m_ratings[person];
    return total;
}

qint64 OpponentPrices::gapCost(qint64 total, int size, qint64 otherTotal, int otherSize) const
{
    const qint64 gap =
        m_field->byAverage ? total / qMax(size, 1) - otherTotal / qMax(otherSize, 1) : total - otherTotal;
    const qint64 units = std::min<qint64>(std::abs(gap) / m_gapUnit, 8'000'000);
    return units * units;
}

qint64 OpponentPrices::repeats() const
{
    const qint64 each = m_total / m_pairs;
    return m_repeats - m_pairs * each * (each - 1) / 2 - m_total % m_pairs * each;
}

void OpponentPrices::account(const Seated& teams, const std::vector<int>& opponents, int sign)
{
    for (int team = 0; team < count(opponents); ++team) {
        if (const std::vector<int>& other = teams[opponents[team]]; team < opponents[team]) {
            oppose(teams[team], other, sign);
            m_gaps += sign * gapCost(totalOf(teams[team]), count(teams[team]), totalOf(other), count(other));
        }
    }
}

void OpponentPrices::oppose(const std::vector<int>& first, const std::vector<int>& second, int sign)
{
    for (const int a : first) {
        for (const int b : second) {
            quint8& meetings = m_meetings[cell(a, b)];
            const int others = sign > 0 ? meetings : meetings - 1;
            meetings = static_cast<quint8>(meetings + sign);
            m_total += sign;
            m_repeats += sign * others;
            m_excess += others >= m_fairShare ? sign : 0;
        }
    }
}

} // namespace fairteams
