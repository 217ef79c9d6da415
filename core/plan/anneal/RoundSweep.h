#pragma once

#include "core/plan/anneal/PairPrices.h"
#include "core/solve/StepBudget.h"

#include "core/plan/anneal/Pairing.h"
#include <optional>

namespace fairteams {

/// How freely a sweep moves, in the prices of pairs.
struct AnnealParameters {
    double temperature = 0; ///< The mean of the rise in price that an exchange may cause.
    int returnPrice = 0;    ///< Of going back to a station.
    bool onlyReturners = false;
    bool pricesTurns = true;
    double gapPrice = 0; ///< In matches, of a squared gap in strength.
};

/// Changes one round while the others stand still. It offers exchanges to everyone who has a repeat, a return or an
/// opponent, and never makes one that takes the round past its ceilings.
class RoundSweep
{
public:
    RoundSweep(const PairPrices& prices, Random& random);

    /// The round must be withdrawn from the prices.
    void run(int round, DraftRound& teams, const AnnealParameters& parameters, StepBudget& budget);

private:
    void begin(int round, DraftRound& teams);
    void offerToAll(StepBudget& budget);
    const Unit& unit(int at) const { return m_now->instance().units[at]; }
    const SpreadTerm& spread() const { return m_now->instance().objective.spread; }
    bool isFree(int at) const { return unit(at).pin == unpinned; }
    std::span<const int> peopleOf(int at) const
    {
        return {&m_people[m_firstPerson[at]], &m_people[m_firstPerson[at + 1]]};
    }

    bool wantsToMove(int at);
    int turnPriceIn(int person, int team) const;
    qint64 priceIn(int at, int team);
    qint64 priceNow(int at);
    qint64 priceBetween(int first, int second) const;
    qint64 priceOfLeaving(const UnitList& units, int team);
    double priceOfGames(const UnitList& fromA, int a, const UnitList& fromB, int b);
    double mostRise();

    void offerTeam(int at, int team);
    bool offerSwaps(int at, int team);
    bool offerBundles(int at, int team);
    bool offerWholeTeam(int a, int b);
    bool offer(const UnitList& fromA, int a, const UnitList& fromB, int b);
    bool keepsBalance(int a, int b, qint64 skill) const;
    bool exchange(const UnitList& fromA, int a, const UnitList& fromB, int b);
    void reseat(const UnitList& units, int from, int to);
    void seat(int person, int team);

    const PairPrices& m_prices;
    Random& m_random;
    std::vector<double> m_quantiles; ///< Some of riseAllowed(), which are used in turn to save time.
    unsigned m_nextQuantile = 0;

    int m_round = 0;
    const Round* m_teams = nullptr;
    AnnealParameters m_parameters;
    std::optional<IncrementalCost> m_now;
    std::optional<Pairing> m_pairing; ///< In matches.
    bool m_stations = false;
    bool m_needsBundles = false;
    std::vector<int> m_people; ///< Unit after unit.
    std::vector<int> m_firstPerson;
    std::vector<std::vector<int>> m_seated; ///< The people of each team.
    std::vector<int> m_matePrices;          ///< By person: the price of their team-mates.
    std::vector<int> m_turnPrices;          ///< By person: the price of being in a larger team.
    qint64 m_steps = 0;
};

} // namespace fairteams
