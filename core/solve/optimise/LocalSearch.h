#pragma once

#include "core/base/Random.h"
#include "core/objective/IncrementalCost.h"
#include "core/solve/StepBudget.h"

namespace fairteams {

/// A split and what it costs.
struct Candidate {
    std::vector<int> teamOf;
    Cost cost;
};

/// The low end of a range of strengths that is as wide as the `spread` and holds every team of the split.
qint64 anyWindowLow(const IncrementalCost& split, qint64 spread, Random& random);

/// Local search. It sweeps over pairs of teams, makes the best exchange of up to three units a side in each, and
/// shakes the split when that leads nowhere.
class LocalSearch
{
public:
    /// Works on `level`. `goal` holds the ceilings of the earlier levels, and the floor of this one.
    LocalSearch(const Instance& instance, const std::vector<int>& teamOf, const Cost& goal, int level, Random& random);

    /// Replaces `best` whenever it finds better. Tells whether the goal is reached.
    bool run(Candidate& best, StepBudget& budget);

    /// The cost with any spread that is within its ceiling counted as the ceiling, once that level is settled.
    Cost ranked(Cost cost) const;

private:
    struct Offer {
        UnitList units;
        int people = 0;
        qint64 skill = 0;
    };

    void sweep(bool wide, StepBudget& budget);
    std::vector<int> teamsByPressure();
    int anyTraitOf(int level);
    void placeWindow();
    void listOffers(int team, bool wide, std::vector<Offer>& offers);
    void improvePair(int a, int b, bool wide, StepBudget& budget);
    qint64 imbalance(qint64 strengthA, qint64 strengthB) const;
    Cost pairScore(int a, int b) const;
    void shake();

    const Instance& m_instance;
    const SpreadTerm& m_spread;
    IncrementalCost m_now;
    Cost m_goal;
    int m_level;
    Random& m_random;
    qint64 m_windowLow = 0; ///< After the spread is settled, strengths should stay within its ceiling of this.
    std::vector<Offer> m_offersA;
    std::vector<Offer> m_offersB;
    int m_stalled = 0;
};

} // namespace fairteams
