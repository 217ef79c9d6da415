#include "core/plan/anneal/PlanAnnealer.h"

#include "core/plan/anneal/RoundSweep.h"

#include <algorithm>
#include <cmath>

namespace fairteams {

namespace {

constexpr AnnealParameters warm{PairPrices::meetingPrice * 7.0 / 16, PairPrices::meetingPrice};
constexpr AnnealParameters cold{PairPrices::meetingPrice / 8.0, PairPrices::meetingPrice * 7 / 2};

/// How a cooling runs.
struct Temperatures {
    double first = warm.temperature;
    double last = cold.temperature;
    double gapPrice = 0;
};

/// Tuned on a day of five activities for 115 people.
constexpr Temperatures temperaturesForADay{0.3 * PairPrices::meetingPrice, 0.11 * PairPrices::meetingPrice};

/// Tuned on doubles for 8 to 28 players. Larger teams change more meetings with each move.
Temperatures temperaturesForMatches(const Draft& draft, Aim aim, qint64 gaps)
{
    const Instance& instance = *draft.front().instance;
    if (aim != Aim::CloseGames)
        return {Pairing::meetingPrice * 0.45 * std::sqrt(instance.targets.front() / 2.0), Pairing::meetingPrice * 0.1};
    const double usualGap = 2.0 * static_cast<double>(gaps + 1) / count(draft) / instance.teams();
    return {Pairing::meetingPrice * 0.25, 0, Pairing::meetingPrice * 0.4 / usualGap};
}

class PlanAnnealer
{
public:
    PlanAnnealer(Draft& draft, const PlanProblem& problem, qint64 goal, Aim aim, Random& random)
        : m_draft(draft)
        , m_prices(problem, draft)
        , m_sweep(m_prices, random)
        , m_goal(goal)
        , m_aim(aim)
        , m_bestTeams(draft.size())
        , m_bestOpponents(draft.size())
    {
        if (problem.matches != nullptr)
            m_temperatures = temperaturesForMatches(draft, aim, m_prices.score().gaps);
        else if (problem.activities.size() > 1)
            m_temperatures = temperaturesForADay;
        keepAsBest();
    }

    /// Takes no step back, for as long as that helps.
    void descend(StepBudget& budget)
    {
        Score last{m_prices.score().levelGaps + 1};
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
            const double left = static_cast<double>(budget.left() - end) / static_cast<double>(steps);
            // Gaps come in all sizes, so most of their cooling is cold.
            const double warmth = m_aim == Aim::CloseGames ? left * left * left : left;
            sweep(round,
                  {m_temperatures.last + (m_temperatures.first - m_temperatures.last) * warmth,
                   static_cast<int>(cold.returnPrice + (warm.returnPrice - cold.returnPrice) * left)},
                  budget);
        }
    }

    /// A return is passed from person to person until it meets one that it cancels, which takes some repeats.
    void undoReturns(qint64 steps, StepBudget& budget)
    {
        const qint64 end = budget.left() - steps;
        double temperature = cold.temperature;
        while (m_prices.score().returns > 0 && budget.left() > end && mayGoOn(budget)) {
            sweepAll({temperature, forbiddingPrice, true}, budget);
            temperature = std::min(temperature + temperature / 16, 20.0 * PairPrices::meetingPrice);
        }
    }

    Score finish()
    {
        for (int round = 0; round < count(m_draft); ++round) {
            m_draft[round].teamOf = m_bestTeams[round];
            m_draft[round].opponents = m_bestOpponents[round];
        }
        return m_best;
    }

private:
    static constexpr int forbiddingPrice = 10'000 * PairPrices::meetingPrice;

    bool mayGoOn(const StepBudget& budget) const
    {
        return !budget.isSpent() &&
               (m_best.returns > 0 || m_best.repeats > m_goal || m_best.inseparable > 0 || m_best.opposedAgain > 0 ||
                (m_aim == Aim::Turns && m_best.turns > 0) || (m_aim == Aim::CloseGames && m_best.gaps > 0));
    }

    void sweepAll(const AnnealParameters& parameters, StepBudget& budget)
    {
        for (int round = 0; round < count(m_draft) && mayGoOn(budget); ++round)
            sweep(round, parameters, budget);
    }

    void sweep(int round, AnnealParameters parameters, StepBudget& budget)
    {
        parameters.pricesTurns = m_aim == Aim::Turns;
        parameters.gapPrice = m_temperatures.gapPrice;
        m_prices.withdraw(round, m_draft[round]);
        m_sweep.run(round, m_draft[round], parameters, budget);
        m_prices.enter(round, m_draft[round]);
        if (m_prices.score() < m_best)
            keepAsBest();
    }

    void keepAsBest()
    {
        m_best = m_prices.score();
        for (int round = 0; round < count(m_draft); ++round) {
            m_bestTeams[round] = m_draft[round].teamOf;
            m_bestOpponents[round] = m_draft[round].opponents;
        }
    }

    Draft& m_draft;
    PairPrices m_prices;
    RoundSweep m_sweep;
    qint64 m_goal;
    Aim m_aim;
    Score m_best;
    std::vector<std::vector<int>> m_bestTeams;
    std::vector<std::vector<int>> m_bestOpponents;
    Temperatures m_temperatures;
};

} // namespace

Score anneal(Draft& draft, const PlanProblem& problem, qint64 goal, Aim aim, Random& random, StepBudget& budget,
             Progress& progress, int lastPercent)
{
    PlanAnnealer annealer(draft, problem, goal, aim, random);
    const qint64 steps = budget.left();
    const int firstPercent = progress.percent;
    annealer.descend(budget);
    annealer.undoReturns(budget.left() / 4, budget);
    // Easy plans end in the short coolings. A day gains more from a long one.
    for (const int share : problem.activities.size() > 1 ? std::vector{32, 1} : std::vector{32, 8, 3, 1}) {

        progress.percent =
            static_cast<int>(lastPercent - (lastPercent - firstPercent) * qMax<qint64>(budget.left(), 0) / steps);
        annealer.cool(budget.left() / share * 3 / 4, budget);
        annealer.undoReturns(budget.left() / share * 3 / 4, budget);
        annealer.descend(budget);
    }
    progress.percent = lastPercent;
    const Score score = annealer.finish();
    Q_ASSERT(progress.stop || score == PairPrices(problem, draft).score());
    return score;
}

} // namespace fairteams
