#pragma once

#include "core/solve/optimise/ExactSearch.h"
#include "core/solve/optimise/Optimise.h"
#include "core/solve/sample/PoolWalk.h"

#include <deque>

namespace fairteams {

/// Draws among the splits that are as good as an optimum. It tries the methods in turn: rejecting whole shuffles and
/// counting, which give every split exactly the same chance, and then a random walk, which nearly does.
class Sampler
{
public:
    /// With few units, counting may take `fewUnitsSteps`.
    Sampler(const Instance& instance, const Optimum& optimum, Random& random, const Progress& progress,
            qint64 fewUnitsSteps);

    /// Gives up the long walk that makes chances nearly equal.
    void walkBriefly() { m_walksAtLength = false; }

    /// A team for each unit.
    std::vector<int> next();

    /// Whether every draw so far came from an exact method.
    bool isExact() const { return m_exact; }
    qint64 stepsCounting() const { return m_stepsCounting; }

private:
    std::optional<std::vector<int>> byRejection();
    std::optional<std::vector<int>> byCounting();
    void countAll();
    bool hasOneSetOfSizes() const;
    std::vector<int> byWalking();
    void choosePoolWalk(int changingPercent);
    void walkAcrossSizes();
    std::pair<UnitList, UnitList> proposeExchange(int a, int b, int first, int second);
    void shuffleLabels(std::vector<int>& teamOf);

    const Instance& m_instance;
    const Optimum& m_optimum;
    Random& m_random;
    const Progress& m_progress;
    qint64 m_fewUnitsSteps;
    qint64 m_stepsCounting = 0;
    IncrementalCost m_trial;
    bool m_counted = false;
    std::deque<ExactSearch> m_searches; ///< One for each choice of sizes that has splits; none if counting gave up.
    std::vector<long double> m_counts;
    bool m_walksAtLength = true;
    bool m_walked = false;
    std::optional<PoolWalk> m_poolWalk;
    bool m_exact = true;
};

} // namespace fairteams
