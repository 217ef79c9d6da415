#include "core/rounds/Anneal.h"

#include "core/rounds/RoundSweep.h"

#include <algorithm>

namespace fairteams {

namespace {

constexpr Climate warmClimate{Ledger::meetingPrice * 7 / 16, Ledger::meetingPrice};
constexpr Climate coldClimate{Ledger::meetingPrice / 8, Ledger::meetingPrice * 7 / 2};

class PlanAnnealer
{
public:
    PlanAnnealer(Draft& draft, const Background& background, qint64 goal, Random& random)
        : m_draft(draft)
        , m_ledger(background, draft)
        , m_sweep(m_ledger, random)
        , m_goal(goal)
        , m_bestTeams(draft.size())
    {
        keepAsBest();
    }

    /// Takes no step back, for as long as that helps.
    void descend(Effort& effort)
    {
        for (Score before{m_ledger.score().returns + 1}; m_ledger.score() < before && mayGoOn(effort);) {
            before = m_ledger.score();
            sweepAll({0, forbiddingPrice}, effort);
        }
    }

    /// Warms the draft and lets it cool. Returns are allowed at a price, as a full tour of the stations can only be
    /// changed by way of them.
    void cool(qint64 steps, Effort& effort)
    {
        const qint64 end = effort.left() - steps;
        for (int round = 0; effort.left() > end && mayGoOn(effort); round = (round + 1) % count(m_draft)) {
            const auto between = [&](int first, int last) {
                return static_cast<int>(last + (first - last) * (effort.left() - end) / steps);
            };
            sweep(round,
                  {between(warmClimate.temperature, coldClimate.temperature),
                   between(warmClimate.returnPrice, coldClimate.returnPrice)},
                  effort);
        }
    }

    /// A return is passed from person to person until it meets one that it cancels, which takes some repeats.
    void undoReturns(qint64 steps, Effort& effort)
    {
        const qint64 end = effort.left() - steps;
        for (int temperature = coldClimate.temperature;
             m_ledger.score().returns > 0 && effort.left() > end && mayGoOn(effort);) {
            sweepAll({temperature, forbiddingPrice, true}, effort);
            temperature = std::min(temperature + temperature / 16, 20 * Ledger::meetingPrice);
        }
    }

    Score finish()
    {
        for (int round = 0; round < count(m_draft); ++round)
            m_draft[round].teamOf = m_bestTeams[round];
        return m_best;
    }

private:
    static constexpr int forbiddingPrice = 10'000 * Ledger::meetingPrice;

    bool mayGoOn(const Effort& effort) const
    {
        return !effort.isSpent() && (m_best.returns > 0 || m_best.repeats > m_goal || m_best.inseparable > 0);
    }

    void sweepAll(const Climate& climate, Effort& effort)
    {
        for (int round = 0; round < count(m_draft) && mayGoOn(effort); ++round)
            sweep(round, climate, effort);
    }

    void sweep(int round, const Climate& climate, Effort& effort)
    {
        m_ledger.withdraw(round, m_draft[round]);
        m_sweep.run(round, m_draft[round], climate, effort);
        m_ledger.enter(round, m_draft[round]);
        if (m_ledger.score() < m_best)
            keepAsBest();
    }

    void keepAsBest()
    {
        m_best = m_ledger.score();
        for (int round = 0; round < count(m_draft); ++round)
            m_bestTeams[round] = m_draft[round].teamOf;
    }

    Draft& m_draft;
    Ledger m_ledger;
    RoundSweep m_sweep;
    qint64 m_goal;
    Score m_best;
    std::vector<std::vector<int>> m_bestTeams;
};

} // namespace

Score anneal(Draft& draft, const Background& background, qint64 goal, Random& random, Effort& effort,
             Progress& progress, int lastPercent)
{
    PlanAnnealer annealer(draft, background, goal, random);
    const qint64 steps = effort.left();
    const int firstPercent = progress.percent;
    annealer.descend(effort);
    annealer.undoReturns(effort.left() / 4, effort);
    // Easy plans end in the short coolings.
    for (const int share : {32, 8, 3, 1}) {
        progress.percent =
            static_cast<int>(lastPercent - (lastPercent - firstPercent) * qMax<qint64>(effort.left(), 0) / steps);
        annealer.cool(effort.left() / share * 3 / 4, effort);
        annealer.undoReturns(effort.left() / share * 3 / 4, effort);
        annealer.descend(effort);
    }
    progress.percent = lastPercent;
    return annealer.finish();
}

} // namespace fairteams
