#include "core/plan/designs/BaseRoundSearch.h"

#include "core/base/Problem.h"

#include <algorithm>

namespace fairteams {

BaseRoundSearch::BaseRoundSearch(const PairClasses& classes, const DesignShape& shape, int baseRounds, Random& random)
    : m_classes(&classes)
    , m_random(&random)
    , m_positions(shape.positions())
    , m_size(shape.size)
    , m_uses(classes.classCount)
    , m_tabuUntil(baseRounds * m_positions * m_positions)
{
    m_uses[PairClasses::barred] = 1;
    for (int round = 0; round < baseRounds; ++round)
        std::ranges::copy(random.permutation(m_positions), std::back_inserter(m_seats));
    for (int seat = 0; seat < count(m_seats); ++seat) {
        m_firstSeatOfTeam.push_back(seat - seat % m_size);
        for (int mate = m_firstSeatOfTeam[seat]; mate < seat; ++mate)
            m_clashes += m_uses[classes.ofPair[m_seats[seat] * m_positions + m_seats[mate]]]++ > 0 ? 1 : 0;
    }
    m_fewest = m_clashes;
}

qint64 BaseRoundSearch::improve()
{
    ++m_turn;
    m_choice = {};
    qint64 steps = count(m_seats) * m_size;
    for (int seat = 0; seat < count(m_seats); ++seat) {
        if (isInClash(seat)) {
            weighSwapsOf(seat);
            steps += m_positions * m_size;
        }
    }
    if (m_choice.ties > 0)
        swapSeats(m_choice.seat, m_choice.other);
    return steps;
}

/// Calls visit(uses) for the class of each pair that the position would make in the seat.
template <typename Visit>
void BaseRoundSearch::forEachPair(int position, int seat, const Visit& visit)
{
    const int* classes = &m_classes->ofPair[position * m_positions];
    const int end = m_firstSeatOfTeam[seat] + m_size;
    for (int mate = m_firstSeatOfTeam[seat]; mate < end; ++mate) {
        if (mate != seat)
            visit(m_uses[classes[m_seats[mate]]]);
    }
}

/// Counts the pairs that the position makes in the seat. Returns the change in clashes, as unseat() does.
int BaseRoundSearch::sit(int position, int seat)
{
    int change = 0;
    forEachPair(position, seat, [&](int& uses) { change += uses++ > 0 ? 1 : 0; });
    return change;
}

int BaseRoundSearch::unseat(int position, int seat)
{
    int change = 0;
    forEachPair(position, seat, [&](int& uses) { change -= --uses > 0 ? 1 : 0; });
    return change;
}

bool BaseRoundSearch::isInClash(int seat)
{
    bool found = false;
    forEachPair(m_seats[seat], seat, [&](int uses) {
        if (uses > 1)
            found = true;
    });
    return found;
}

void BaseRoundSearch::weighSwapsOf(int seat)
{
    const int round = seat - seat % m_positions;
    const int without = m_clashes + unseat(m_seats[seat], seat);
    for (int other = round; other < round + m_positions; ++other) {
        if (m_firstSeatOfTeam[other] != m_firstSeatOfTeam[seat])
            weighSwap(seat, other, without);
    }
    sit(m_seats[seat], seat);
}

void BaseRoundSearch::weighSwap(int seat, int other, int clashes)
{
    const int first = m_seats[seat];
    const int second = m_seats[other];
    clashes += unseat(second, other);
    // Reading alone misses only clashes among the new pairs, and is enough to rule out most swaps.
    int atLeast = clashes;
    forEachPair(first, other, [&](int uses) { atLeast += uses > 0 ? 1 : 0; });
    forEachPair(second, seat, [&](int uses) { atLeast += uses > 0 ? 1 : 0; });
    if (atLeast <= m_choice.clashes) {
        clashes += sit(first, other);
        clashes += sit(second, seat);
        unseat(first, other);
        unseat(second, seat);
        consider(seat, other, clashes);
    }
    sit(second, other);
}

void BaseRoundSearch::consider(int seat, int other, int clashes)
{
    if (clashes > m_choice.clashes || (tabuUntil(seat, other) > m_turn && clashes >= m_fewest))
        return;
    const int ties = clashes == m_choice.clashes ? m_choice.ties + 1 : 1;
    if (ties == 1 || m_random->below(ties) == 0)
        m_choice = {clashes, ties, seat, other};
    m_choice.ties = ties;
}

int& BaseRoundSearch::tabuUntil(int seat, int other)
{
    const auto [low, high] = std::minmax(m_seats[seat], m_seats[other]);
    return m_tabuUntil[(seat - seat % m_positions + low) * m_positions + high];
}

void BaseRoundSearch::swapSeats(int seat, int other)
{
    tabuUntil(seat, other) = m_turn + 4 + m_random->below(8);
    for (const int at : {seat, other})
        m_clashes += unseat(m_seats[at], at);
    std::swap(m_seats[seat], m_seats[other]);
    for (const int at : {seat, other})
        m_clashes += sit(m_seats[at], at);
    m_fewest = std::min(m_fewest, m_clashes);
}

} // namespace fairteams
