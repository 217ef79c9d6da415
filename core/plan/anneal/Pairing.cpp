#include "core/plan/anneal/Pairing.h"

namespace fairteams {

Pairing::Pairing(const OpponentPrices& prices, const OpponentPrices::Seated& teams, std::vector<int>& opponents,
                 double gapPrice)
    : m_prices(prices)
    , m_teams(teams)
    , m_opponents(opponents)
    , m_gapPrice(gapPrice)
{
    for (const std::vector<int>& people : teams)
        m_totals.push_back(prices.totalOf(people));
}

int Pairing::priceBetween(std::span<const int> first, std::span<const int> second) const
{
    int price = 0;
    for (const int a : first) {
        for (const int b : second)
            price += m_prices.price(a, b);
    }
    return price;
}

double Pairing::priceOf(int meetings, qint64 gaps) const
{
    if (gaps > 0 && m_prices.ranksGapsFirst())
        return std::numeric_limits<double>::infinity();
    return meetingPrice * meetings + m_gapPrice * static_cast<double>(gaps);
}

double Pairing::priceOfExchange(std::span<const int> fromA, int a, std::span<const int> fromB, int b) const
{
    const int facesA = m_opponents[a];
    const int facesB = m_opponents[b];
    int meetings = priceBetween(fromA, m_teams[facesB]) - priceBetween(fromA, m_teams[facesA]) +
                   priceBetween(fromB, m_teams[facesA]) - priceBetween(fromB, m_teams[facesB]);

    qint64 gain = 0;
    for (const int person : fromB)
        gain += m_prices.ratingOf(person);
    for (const int person : fromA)
        gain -= m_prices.ratingOf(person);
    const qint64 totalA = m_totals[a] + gain;
    const qint64 totalB = m_totals[b] - gain;
    const int sizeA = count(m_teams[a]) + count(fromB) - count(fromA);
    const int sizeB = count(m_teams[b]) + count(fromA) - count(fromB);

    if (facesA == b) {
        // Those who change sides still face each other, and not their companions.
        meetings += 2 * priceBetween(fromA, fromB) - priceBetween(fromA, fromA) - priceBetween(fromB, fromB);
        return priceOf(meetings, m_prices.gapCost(totalA, sizeA, totalB, sizeB) - gapOf(a, b));
    }
    return priceOf(meetings,
                   m_prices.gapCost(totalA, sizeA, m_totals[facesA], count(m_teams[facesA])) - gapOf(a, facesA) +
                       m_prices.gapCost(totalB, sizeB, m_totals[facesB], count(m_teams[facesB])) - gapOf(b, facesB));
}

void Pairing::move(int person, int from, int to)
{
    m_totals[from] -= m_prices.ratingOf(person);
    m_totals[to] += m_prices.ratingOf(person);
}

void Pairing::offerOpponents(int a, int b, double mostRise)
{
    const int facesA = m_opponents[a];
    const int facesB = m_opponents[b];
    if (facesA == b)
        return;
    const auto between = [this](int first, int second) { return priceBetween(m_teams[first], m_teams[second]); };
    const int meetings = between(a, facesB) + between(b, facesA) - between(a, facesA) - between(b, facesB);
    if (priceOf(meetings, gapOf(a, facesB) + gapOf(b, facesA) - gapOf(a, facesA) - gapOf(b, facesB)) > mostRise)
        return;
    std::swap(m_opponents[a], m_opponents[b]);
    m_opponents[facesA] = b;
    m_opponents[facesB] = a;
}

} // namespace fairteams
