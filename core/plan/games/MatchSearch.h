#pragma once

#include "core/plan/games/Encounters.h"
#include "core/plan/games/MatchRound.h"

#include <array>

namespace fairteams {

/// Those who are present, with what the choice of opponents knows of them.
struct MatchField {
    std::unordered_map<PersonId, int> numbers; ///< From 0.
    std::vector<qint64> ratings = {};          ///< By number. All 0 where strength does not count.
    bool byAverage = false;
    bool byLevel = false; ///< The closest strength ranks first, and not last.
};

/// Less is better, and an earlier figure is never traded for a later one.
using MatchCost = std::array<qint64, 5>;

/// Anneals rounds of matches towards new partners, then new opponents, then the closest strength. A move exchanges
/// two units of one round, or the opponents of two teams. It ends on the best plan that it has seen.
class MatchSearch
{
public:
    /// Each round starts with its games. The field must outlive the search. Stop ends the setting up, and
    /// leaves a search that is of no use.
    MatchSearch(const MatchField& field, std::vector<MatchRound> rounds, const std::vector<Games>& games,
                const std::vector<Split>& earlier, const Progress& progress);

    void run(qint64 steps, Random& random, const Progress& progress);

    MatchCost cost() const;
    /// Counting shows that partners and opponents cannot repeat less.
    bool hasFewestRepeats() const;
    std::vector<Split> splits(Random& random);

private:
    struct SeatedRound {
        MatchRound round;
        std::vector<std::vector<int>> units; ///< The numbers of each one's people.
        std::vector<std::vector<int>> teams;
        std::vector<qint64> totals;
        std::vector<int> opponent; ///< By team.
    };

    struct Exchange {
        int round = 0;
        int a = 0; ///< Units, or with `ofOpponents` teams.
        int b = 0;
        bool ofOpponents = false;
    };

    void countEarlier(const Split& split);
    void setUp(SeatedRound& seated, const Games& games);
    void anneal(qint64 steps, double hot, double cold, double gapWeight, Random& random, const Progress& progress);
    std::optional<Exchange> propose(Random& random) const;
    /// Each of these takes itself back when it is made again.
    void exchangePeople(SeatedRound& seated, int a, int b, int teamA, int teamB);
    void exchangeOpponents(SeatedRound& seated, int a, int b);
    template <typename Accept>
    bool attempt(const Exchange& move, Accept accept);

    void seat(SeatedRound& seated, int person, int team, int change);
    void oppose(const std::vector<int>& first, const std::vector<int>& second, int change);
    qint64 gapCost(const SeatedRound& seated, int team) const;

    const MatchField& m_field;
    std::vector<SeatedRound> m_rounds;
    Encounters m_partners;
    Encounters m_opponents;
    qint64 m_gaps = 0;
    qint64 m_gapUnit = 1;
    int m_teamSize = 1;
};

} // namespace fairteams
