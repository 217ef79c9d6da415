#include "core/plan/anneal/Anneal.h"

#include "core/plan/anneal/RoundSweep.h"

#include <algorithm>

namespace fairteams {

namespace {

constexpr AnnealParameters warm{PairPrices::meetingPrice * 7 / 16, PairPrices::meetingPrice};
constexpr AnnealParameters cold{PairPrices::meetingPrice / 8, PairPrices::meetingPrice * 7 / 2};

class PlanAnnealer
{
public:
    PlanAnnealer(Draft& draft, const RoundProblem& problem, qint64 goal, Aim aim, Random& random)
        : m_draft(draft)
        , m_prices(problem, draft)
        , m_sweep(m_prices, random)
        , m_goal(goal)
        , m_aim(aim)
        , m_bestTeams(draft.size())
    {
        keepAsBest();
    }

    /// Takes no step back, for as long as that helps.
    void descend(StepBudget& budget)
    {
        Score last{m_prices.score().returns + 1};
        while (m_prices.score() < last && mayGoOn(budget)) {
            last = m_prices.score();
            sweepAll({0, forbiddingPrice}, budget);
        }
    }

    /// Warms the draft and lets it cool. Returns are allowed at a price, as a full tour of the stations can only be
    /// changed by way of them.
    void cool(qint64 steps, StepBudget& budget)
    {
        const qint64 end = budget.left() - steps;
        for (int round = 0; budget.left() > end && mayGoOn(budget); round = (round + 1) % count(m_draft)) {
            const auto between = [&](int first, int last) {
                return static_cast<int>(last + (first - last) * (budget.left() - end) / steps);
            };
            sweep(round, {between(warm.temperature, cold.temperature), between(warm.returnPrice, cold.returnPrice)},
                  budget);
        }
    }

    /// A return is passed from person to person until it meets one that it cancels, which takes some repeats.
    void undoReturns(qint64 steps, StepBudget& budget)
    {
        const qint64 end = budget.left() - steps;
        int temperature = cold.temperature;
        while (m_prices.score().returns > 0 && budget.left() > end && mayGoOn(budget)) {
            sweepAll({temperature, forbiddingPrice, true}, budget);
            temperature = std::min(temperature + temperature / 16, 20 * PairPrices::meetingPrice);
        }
    }

    Score finish()
    {
        for (int round = 0; round < count(m_draft); ++round)
            m_draft[round].teamOf = m_bestTeams[round];
        return m_best;
    }

private:
    static constexpr int forbiddingPrice = 10'000 * PairPrices::meetingPrice;

    bool mayGoOn(const StepBudget& budget) const
    {
        return !budget.isSpent() && (m_best.returns > 0 || m_best.repeats > m_goal || m_best.inseparable > 0 ||
                                     (m_aim == Aim::Turns && m_best.turns > 0));
    }

    void sweepAll(const AnnealParameters& parameters, StepBudget& budget)
    {
        for (int round = 0; round < count(m_draft) && mayGoOn(budget); ++round)
            sweep(round, parameters, budget);
    }

    void sweep(int round, AnnealParameters parameters, StepBudget& budget)
    {
        parameters.pricesTurns = m_aim == Aim::Turns;
        m_prices.withdraw(round, m_draft[round]);
        m_sweep.run(round, m_draft[round], parameters, budget);
        m_prices.enter(round, m_draft[round]);
        if (m_prices.score() < m_best)
            keepAsBest();
    }

    void keepAsBest()
    {
        m_best = m_prices.score();
        for (int round = 0; round < count(m_draft); ++round)
            m_bestTeams[round] = m_draft[round].teamOf;
    }

    Draft& m_draft;
    PairPrices m_prices;
    RoundSweep m_sweep;
    qint64 m_goal;
    Aim m_aim;
    Score m_best;
    std::vector<std::vector<int>> m_bestTeams;
};

} // namespace

Score anneal(Draft& draft, const RoundProblem& problem, qint64 goal, Aim aim, Random& random, StepBudget& budget,
             Progress& progress, int lastPercent)
{
    PlanAnnealer annealer(draft, problem, goal, aim, random);
    const qint64 steps = budget.left();
    const int firstPercent = progress.percent;
    annealer.descend(budget);
    annealer.undoReturns(budget.left() / 4, budget);
    // Easy plans end in the short coolings.
    for (const int share : {32, 8, 3, 1}) {
        progress.percent =
            static_cast<int>(lastPercent - (lastPercent - firstPercent) * qMax<qint64>(budget.left(), 0) / steps);
        annealer.cool(budget.left() / share * 3 / 4, budget);
        annealer.undoReturns(budget.left() / share * 3 / 4, budget);
        annealer.descend(budget);
    }
    progress.percent = lastPercent;
    return annealer.finish();
}

} // namespace fairteams
