#pragma once

#include "core/solve/optimise/Levelling.h"
#include "core/solve/optimise/LocalSearch.h"
#include "core/solve/optimise/TeamPool.h"

namespace fairteams {

/// Annealing on one level, for lines on which the best exchange between two teams gets stuck: nobody alone, friends,
/// choices, similar level and even out, all lines after them, and any line where teams keep a value, places or
/// capacities. It may pass the ceilings of earlier lines at a price, which rises for as long as it stays beyond them.
class GoalSearch
{
public:
    static bool suits(const Instance& instance, int level);

    /// `goal` holds the ceilings of the earlier levels, and the floor of this one.
    GoalSearch(const Instance& instance, const std::vector<int>& teamOf, const Cost& goal, int level, Random& random);

    Q_DISABLE_COPY_MOVE(GoalSearch)
    ~GoalSearch() = default;

    /// One cooling from `best`. It replaces `best` whenever it finds better, and tells
    /// whether the goal is reached.
    bool run(Candidate& best, StepBudget& budget);

private:
    /// An earlier line, and what each point beyond its ceiling costs in units of the temperature.
    struct SoftCeiling {
        int level = 0;
        double step = 1; ///< The usual change that an exchange makes.
        double weight = 0;
    };

    bool isReached(const Candidate& best) const { return !isBetter(m_goal, ranked(best.cost), m_level); }
    /// In a class the earlier lines refuse most of what a scan finds.
    bool mayScan() const { return m_levelling.isOn() && !m_fitsPool; }
    Cost ranked(Cost cost) const;
    void keepIfBetter(Candidate& best);
    void calibrate();
    void placeWindow();
    qint64 outsideWindow(qint64 total, int size) const;
    qint64 windowChange(const Exchange& exchange) const;
    double penaltyOfLines() const;
    bool scanForSwap(double threshold);
    bool tryExchange();
    bool acceptsOnLevel(double change, double threshold);
    void adjustPenaltyWeights();
    void returnToLastFeasible();
    void cool(Candidate& best, StepBudget& budget, double uphillShare, qint64 end);

    const Instance& m_instance;
    const SpreadTerm& m_spread;
    IncrementalCost m_now;
    Cost m_goal;
    int m_level;
    int m_lastLevel; ///< The lines to even out are worked on together.
    Random& m_random;
    Exchanges m_exchanges;
    Levelling m_levelling;
    Exchange m_exchange;
    std::vector<SoftCeiling> m_softCeilings;
    std::optional<SoftCeiling>
        m_window; ///< After the spread is settled, strengths should stay in a range of its width.
    qint64 m_windowLow = 0;
    qint64 m_outside = 0; ///< How far all teams together are outside it.
    double m_penalty = 0;
    double m_step = 0; ///< The usual change that an exchange makes on the level.
    double m_temperature = 0;
    double m_warming = 1;
    qint64 m_scanned = 0;            ///< Swaps passed over since the last batch.
    std::vector<int> m_lastFeasible; ///< The last split that was seen within the ceilings of the earlier lines.
    int m_infeasibleBatches = 0;
    bool m_fitsPool; ///< The level is a goal's, and a TeamPool can hold the units.
};

/// What a round with such lines may spend. They seldom have a proof that ends the search, so a class gets less.
qint64 stepsForGoals(const Instance& instance);

} // namespace fairteams
