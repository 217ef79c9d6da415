#pragma once

#include "core/base/Random.h"
#include "core/plan/designs/Symmetry.h"

#include <QtGlobal>

#include <limits>

namespace fairteams {

/// Tabu search over swaps in base rounds, from a random start. Each use of a class of pairs after the first is a clash.
class BaseRoundSearch
{
public:
    BaseRoundSearch(const PairClasses& classes, const DesignShape& shape, int baseRounds, Random& random);

    int clashes() const { return m_clashes; }
    /// Makes the best swap that moves someone who is in a clash. Returns the steps taken.
    qint64 improve();
    Design baseRounds() const { return designOfSeats(m_seats, m_positions, m_size); }

private:
    struct Choice {
        int clashes = std::numeric_limits<int>::max();
        int ties = 0;
        int seat = 0;
        int other = 0;
    };

    template <typename Visit>
    void forEachPair(int position, int seat, const Visit& visit);
    int sit(int position, int seat);
    int unseat(int position, int seat);
    bool isInClash(int seat);
    void weighSwapsOf(int seat);
    void weighSwap(int seat, int other, int clashes);
    void consider(int seat, int other, int clashes);
    int& tabuUntil(int seat, int other);
    void swapSeats(int seat, int other);

    const PairClasses* m_classes;
    Random* m_random;
    int m_positions;
    int m_size;
    std::vector<int> m_uses;
    std::vector<int> m_tabuUntil;
    std::vector<int> m_seats; ///< The position in each seat, team after team and round after round.
    std::vector<int> m_firstSeatOfTeam;
    int m_clashes = 0;
    int m_fewest = 0;
    int m_turn = 0;
    Choice m_choice;
};

} // namespace fairteams
