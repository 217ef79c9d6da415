#pragma once

#include "core/base/Random.h"
#include "core/objective/Instance.h"
#include "core/solve/StepBudget.h"

namespace fairteams {

/// A position in `weights`, each with a chance in proportion to its weight.
int pickWeighted(const std::vector<long double>& weights, Random& random);

/// Makes whole shuffles in which every split with the given sizes that keeps the rules is equally likely.
class RandomSeating
{
public:
    /// With no sizes, each unit goes to any team with the same chance.
    RandomSeating(const Instance& instance, std::vector<int> sizes);

    /// False if this attempt is rejected.
    bool shuffle(Random& random, StepBudget& budget);

    const std::vector<int>& teamOf() const { return m_teamOf; }
    /// 0 unless the instance is balanced and the sizes are given.
    qint64 spread();

private:
    bool seatGroup(int unit, long double mostWays, Random& random);
    long double weighSeatings(int people);
    bool seat(int unit, int team);

    const Instance& m_instance;
    SpreadTerm::Tally m_totals;
    std::vector<int> m_sizes;
    std::vector<int> m_pinnedTeamOf;
    std::vector<int> m_freeAfterPins;
    std::vector<std::pair<int, long double>> m_groups; ///< With the ways to seat each if it came first.
    std::vector<int> m_singles;                        ///< Those with rules first, so that a failure shows early.
    std::vector<int> m_teamOf;
    std::vector<int> m_free;
    std::vector<int> m_seats;
    std::vector<long double> m_ways;
};

} // namespace fairteams
