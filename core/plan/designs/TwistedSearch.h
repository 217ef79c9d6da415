#pragma once

#include "core/base/Problem.h"
#include "core/base/Random.h"
#include "core/plan/designs/Symmetry.h"

#include <QtGlobal>

namespace fairteams {

/// Backtracks over base rounds that a twist turns into themselves: each team that is chosen brings its images.
class TwistedSearch
{
public:
    TwistedSearch(const PairClasses& classes, const Twist& twist, const DesignShape& shape, int baseRounds);

    /// Tries positions in a new random order, for about so many steps. True if it found the base rounds.
    bool run(qint64 steps, Random& random);
    qint64 stepsTaken() const { return m_steps; }
    /// Whether the last run tried everything.
    bool isExhausted() const { return m_steps < m_mostSteps; }
    /// The fewest seats that were still empty when a team and its images were complete.
    int nearestMiss() const { return count(m_seated) - m_mostSeats; }
    Design baseRounds() const;

private:
    bool startTeam();
    bool growTeam(int from);
    bool addImages(int first);
    bool seat(int position);
    void unseatDownTo(int seats);
    char& seated(int position) { return m_seated[m_round * m_positions + position]; }

    const PairClasses* m_classes;
    const Twist* m_twist;
    int m_positions;
    int m_size;
    int m_round = 0;
    int m_mostSeats = 0;
    qint64 m_steps = 0;
    qint64 m_mostSteps = 0;
    std::vector<int> m_order;
    std::vector<int> m_seats; ///< The position in each seat, team after team and round after round.
    std::vector<char> m_seated;
    std::vector<char> m_used;
};

} // namespace fairteams
