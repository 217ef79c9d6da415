#include "core/plan/designs/TwistedSearch.h"

#include "core/base/Problem.h"

#include <algorithm>

namespace fairteams {

TwistedSearch::TwistedSearch(const PairClasses& classes, const Twist& twist, const DesignShape& shape, int baseRounds)
    : m_classes(&classes)
    , m_twist(&twist)
    , m_positions(shape.positions())
    , m_size(shape.size)
    , m_seated(baseRounds * m_positions)
    , m_used(classes.classCount)
{
    m_used[PairClasses::barred] = 1;
}

bool TwistedSearch::run(qint64 steps, Random& random)
{
    m_steps = m_positions;
    m_mostSteps = steps;
    m_order = random.permutation(m_positions);
    // Positions that the twist leaves alone have the fewest teams to join.
    std::stable_partition(m_order.begin(), m_order.end(),
                          [&](int position) { return (*m_twist)[position] == position; });
    return startTeam();
}

Design TwistedSearch::baseRounds() const
{
    return designOfSeats(m_seats, m_positions, m_size);
}

bool TwistedSearch::startTeam()
{
    const int seats = count(m_seats);
    m_mostSeats = std::max(m_mostSeats, seats);
    if (seats == count(m_seated))
        return true;
    m_round = seats / m_positions;
    int first = 0;
    while (seated(m_order[first]) != 0)
        ++first;
    seat(m_order[first]);
    if (growTeam(first + 1))
        return true;
    unseatDownTo(seats);
    return false;
}

bool TwistedSearch::growTeam(int from)
{
    const int seats = count(m_seats);
    if (seats % m_size == 0)
        return addImages(seats - m_size) && startTeam();
    for (int next = from; next < m_positions && m_steps < m_mostSteps; ++next) {
        if (!seat(m_order[next]))
            continue;
        if (growTeam(next + 1))
            return true;
        unseatDownTo(seats);
    }
    return false;
}

/// Adds images of the team that starts at seat `first` until it comes back to itself.
bool TwistedSearch::addImages(int first)
{
    const auto isInTeam = [&](int position) {
        return std::find(&m_seats[first], &m_seats[first] + m_size, (*m_twist)[position]) != &m_seats[first] + m_size;
    };
    while (!std::all_of(m_seats.end() - m_size, m_seats.end(), isInTeam)) {
        for (int member = 0; member < m_size; ++member) {
            if (!seat((*m_twist)[m_seats[count(m_seats) - m_size]]))
                return false;
        }
    }
    return true;
}

/// Puts the position in the next seat, unless it sits already or would use a class again.
bool TwistedSearch::seat(int position)
{
    ++m_steps;
    if (seated(position) != 0)
        return false;
    const int* classes = &m_classes->ofPair[position * m_positions];
    const int team = count(m_seats) - count(m_seats) % m_size;
    for (int mate = team; mate < count(m_seats); ++mate) {
        if (m_used[classes[m_seats[mate]]] != 0) {
            while (--mate >= team)
                m_used[classes[m_seats[mate]]] = 0;
            return false;
        }
        m_used[classes[m_seats[mate]]] = 1;
    }
    m_steps += m_size;
    seated(position) = 1;
    m_seats.push_back(position);
    return true;
}

void TwistedSearch::unseatDownTo(int seats)
{
    while (count(m_seats) > seats) {
        const int position = m_seats.back();
        m_seats.pop_back();
        m_round = count(m_seats) / m_positions;
        seated(position) = 0;
        for (int mate = count(m_seats) - count(m_seats) % m_size; mate < count(m_seats); ++mate)
            m_used[m_classes->ofPair[position * m_positions + m_seats[mate]]] = 0;
    }
}

} // namespace fairteams
