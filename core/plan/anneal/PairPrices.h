#pragma once

#include "core/plan/anneal/TurnPrices.h"

#include "core/plan/anneal/OpponentPrices.h"
#include <span>

namespace fairteams {

/// How good a draft is, most important first. Less is better.
struct Score {
    qint64 levelGaps = 0;       ///< In matches at a similar level, between opponents.
    qint64 returns = 0;         ///< To a station, before having been to all.
    qint64 repeats = 0;         ///< What the draft adds to the sum over pairs of C(meetings, 2).
    qint64 tooOftenOpposed = 0; ///< In matches, as are the next two.
    qint64 opposedAgain = 0;
    qint64 gaps = 0;
    qint64 inseparable = 0; ///< Pairs who are together in every round, which that sum alone does not rule out.
    qint64 turns = 0;       ///< In the larger teams, taken too early or too late.
    qint64 recency = 0;     ///< Grows with how lately the pairs met before.

    auto operator<=>(const Score&) const = default; // NOLINT(modernize-use-nullptr): the 0 is the compiler's own.
};

/// Who has met whom and been where, before and in the rounds of a draft that are entered. People are given
/// by their position in the roster.
class PairPrices
{
public:
    /// The price of a pair for each time that it has met. Having met lately adds a little.
    static constexpr int meetingPrice = 256;

    /// Enters every round.
    PairPrices(const PlanProblem& problem, const Draft& draft);

    /// The steps that making one takes.
    static qint64 stepsFor(const PlanProblem& problem, const Draft& draft);

    const Score& score() const { return m_score; }
    int people() const { return count(m_rowStart); }
    bool hasStations(int round) const { return m_stations[round]; }
    /// By person of the round's instance.
    const std::vector<int>& positionsIn(int round) const { return m_positions[round]; }

    int price(int a, int b) const { return m_prices[cell(a, b)]; }
    /// How often the person is in that team in the other rounds of the same tour of the stations.
    int visits(int person, int round, int team) const;

    const TurnPrices& turns() const { return m_turns; }
    const OpponentPrices& opponents() const { return m_opponents; }

    void enter(int round, const DraftRound& teams) { account(round, teams, 1); }
    void withdraw(int round, const DraftRound& teams) { account(round, teams, -1); }

private:
    /// Added to the price of a pair that one more meeting would keep together throughout. It is above any for recency.
    static constexpr int lastChancePrice = 64;

    /// Where someone is in one round. A tour is as many rounds played as there are teams.
    struct Stop {
        qint16 tour = -1;
        qint16 team = noPlace;
    };

    int cell(int a, int b) const { return m_rowStart[qMax(a, b)] + qMin(a, b); }
    Stop& stop(int person, int round) { return m_stops[person * m_rounds + m_played + round]; }
    void enterEarlier(const Split& split, int age, const RosterIndex& index);
    void enterBoundPairs(int round, const Round& teams);
    void planTours(const PlanProblem& problem, const Draft& draft, const RosterIndex& index);
    void account(int round, const DraftRound& teams, int sign);
    void accountTurns(int round, const DraftRound& teams, int sign);
    void accountPair(int a, int b, int sign);

    std::vector<bool> m_stations; ///< By round.
    int m_played = 0;             ///< The rounds that stay, of the activities with stations.
    int m_rounds;                 ///< With those played.
    int m_allButOneRound;         ///< -1 where inseparable pairs are not told from others.
    std::vector<int> m_rowStart;
    std::vector<quint16> m_prices;
    std::vector<Stop> m_stops;
    std::vector<std::vector<int>> m_positions;
    TurnPrices m_turns;
    OpponentPrices m_opponents;
    std::vector<std::vector<int>> m_seated; ///< Scratch, by team.
    Score m_score;
};

} // namespace fairteams
