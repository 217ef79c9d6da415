#pragma once

#include "core/plan/anneal/OpponentPrices.h"
#include "core/plan/anneal/PairPrices.h"
#include <span>

namespace fairteams {

/// The games of the round that is being swept, which is withdrawn from the prices. It says what a change would cost.
class Pairing
{
public:
    /// Facing someone again costs a third of playing with them again.
    static constexpr double meetingPrice = PairPrices::meetingPrice / 3.0;

    /// It follows `teams` and changes `opponents`. A squared gap in strength costs `gapPrice`.
    Pairing(const OpponentPrices& prices, const OpponentPrices::Seated& teams, std::vector<int>& opponents,
            double gapPrice);

    /// `fromA` go to team `b`, and `fromB` to team `a`.
    double priceOfExchange(std::span<const int> fromA, int a, std::span<const int> fromB, int b) const;
    void move(int person, int from, int to);

    /// The two teams trade opponents, if they do not face each other and that costs at most so much.
    void offerOpponents(int a, int b, double mostRise);

private:
    int priceBetween(std::span<const int> first, std::span<const int> second) const;
    qint64 gapOf(int a, int b) const
    {
        return m_prices.gapCost(m_totals[a], count(m_teams[a]), m_totals[b], count(m_teams[b]));
    }
    double priceOf(int meetings, qint64 gaps) const;

    const OpponentPrices& m_prices;
    const OpponentPrices::Seated& m_teams;
    std::vector<int>& m_opponents;
    double m_gapPrice;
    std::vector<qint64> m_totals; ///< By team.
};

} // namespace fairteams
