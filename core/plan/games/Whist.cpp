#include "core/plan/games/Whist.h"

#include "core/base/Problem.h"
#include "core/solve/StepBudget.h"

#include "core/solve/Acceptance.h"
#include <numeric>

namespace fairteams {

namespace {

constexpr int mostWhistPlayers = 28;
constexpr double whistTemperature = 0.35;

/// Searches for one round whose shifts are the others. The players are the elements of a group of odd order, with one
/// more who never shifts if their number is even. Shifting keeps the difference of two players, so every pair partners
/// once and opposes twice if every difference does that in the one round.
class WhistSearch
{
public:
    explicit WhistSearch(int players)
        : m_order(players - 1 + players % 2)
        , m_seats(players - players % 2)
        , m_partners(m_order)
        , m_opponents(m_order)
        , m_differences(players, std::vector(players, 0))
    {
        std::iota(m_seats.begin(), m_seats.end(), players % 2);
        for (int player = 0; player < m_order; ++player) {
            for (int shift = 1; shift < m_order; ++shift) {
                const int other = shifted(player, shift);
                if (m_differences[player][other] == 0 || shift < m_differences[player][other])
                    m_differences[player][other] = m_differences[other][player] = shift;
            }
        }
    }

    bool run(Random& random, const Progress& progress)
    {
        random.shuffle(m_seats);
        for (int seat = 0; seat < count(m_seats); ++seat) {
            for (int other = seat - seat % 4; other < seat; ++other)
                meet(seat, other, 1);
        }
        for (int move = 0; move < budgets::whistMoves && m_surplus > 0 && !progress.stop; ++move) {
            const int a = random.below(count(m_seats));
            const int b = random.below(count(m_seats));
            const int before = m_surplus;
            exchange(a, b);
            if (m_surplus > before && m_surplus - before >= whistTemperature * riseAllowed(random))
                exchange(a, b);
        }
        return m_surplus == 0;
    }

    Whist rounds() const
    {
        Whist whist(m_order, m_seats);
        for (int round = 0; round < m_order; ++round) {
            for (int& player : whist[round]) {
                if (player != m_order)
                    player = shifted(player, round);
            }
        }
        return whist;
    }

private:
    /// Counting modulo 9 has no such round, but counting two digits modulo 3 has.
    int shifted(int player, int shift) const
    {
        return m_order == 9 ? (player / 3 + shift / 3) % 3 * 3 + (player + shift) % 3 : (player + shift) % m_order;
    }

    void meet(int seat, int other, int change)
    {
        const int difference = m_differences[m_seats[seat]][m_seats[other]];
        if (difference == 0)
            return;
        const bool partners = seat / 2 == other / 2;
        int& meetings = partners ? m_partners[difference] : m_opponents[difference];
        const int allowed = partners ? 1 : 2;
        if (std::max(meetings, meetings + change) > allowed)
            m_surplus += change;
        meetings += change;
    }

    void account(int a, int b, int change)
    {
        for (int step = 1; step < 4; ++step) {
            meet(a, a ^ step, change);
            if ((b ^ step) != a)
                meet(b, b ^ step, change);
        }
    }

    void exchange(int a, int b)
    {
        if (a == b)
            return;
        account(a, b, -1);
        std::swap(m_seats[a], m_seats[b]);
        account(a, b, 1);
    }

    int m_order;
    std::vector<int> m_seats;
    std::vector<int> m_partners; ///< By difference.
    std::vector<int> m_opponents;
    std::vector<std::vector<int>> m_differences; ///< The smaller of the two ways; 0 with the one who never shifts.
    int m_surplus = 0;                           ///< Meetings too many. With none, none is missing either.
};

} // namespace

Whist searchWhist(int players, Random& random, const Progress& progress)
{
    if (players < 4 || players % 4 > 1 || players > mostWhistPlayers)
        return {};
    WhistSearch search(players);
    return search.run(random, progress) ? search.rounds() : Whist();
}

} // namespace fairteams
