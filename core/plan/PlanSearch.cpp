#include "core/plan/PlanSearch.h"

#include "core/plan/anneal/PoolRedraw.h"

namespace fairteams {

namespace {

/// So few repeats above the bound are worth a last, longer search.
constexpr int nearlyDone = 6;

/// A round that was drawn later may have turned out better on an earlier line.
bool isAhead(const Draft& a, const Draft& b)
{
    if (a.front().best || b.front().best)
        return false;
    Cost ceilings = a.front().ceilings;
    ceilings[orderLevel] = b.front().ceilings[orderLevel];
    return isBetter(ceilings, b.front().ceilings, count(ceilings) - 1);
}

qint64 seatsIn(const Draft& draft)
{
    qint64 seats = 0;
    for (const Round& round : draft)
        seats += count(round.instance->people);
    return seats;
}

/// What the allowance is spent on, and what ranks before that.
auto meetingsOf(const Score& score)
{
    return std::tie(score.levelGaps, score.returns, score.repeats, score.tooOftenOpposed, score.opposedAgain);
}

} // namespace

PlanSearch::PlanSearch(const PlanProblem& problem, Random& random, Progress& progress)
    : m_problem(problem)
    , m_random(random)
    , m_progress(progress)
{
}

bool PlanSearch::isDone() const
{
    return m_progress.stop ||
           (m_score && m_score->returns == 0 && m_score->opposedAgain == 0 && m_score->repeats <= goal());
}

void PlanSearch::improve(Draft draft, qint64 stepsASeat, int lastPercent, Aim aim)
{
    if (draft.empty())
        return;
    // Counting a crowd's pairs takes too long for after Stop. A draft with a score is kept; else the later is the
    // better.
    if (m_progress.stop && count(m_problem.roster.people) * count(draft) > budgets::laterRoundsGrace) {
        if (!m_score)
            m_best = std::move(draft);
        return;
    }
    // With teams of thousands, counting the pairs would take all the time, and chance does nearly as well.
    if (PairPrices::stepsFor(m_problem, draft) > budgets::annealing / 32) {
        m_best = std::move(draft);
        return;
    }

    // A large plan gains little from its later steps.
    qint64 mostSteps = budgets::annealing;
    if (constexpr int manyActivities = 20;
        stepsASeat < budgets::longAnnealingASeat || count(m_problem.activities) > manyActivities)
        mostSteps /= 8;
    else if (aim != Aim::Repeats || seatsIn(draft) > 2'000 || m_problem.matches != nullptr)
        mostSteps /= 4;
    StepBudget budget(std::min(stepsASeat * seatsIn(draft), mostSteps), m_progress);
    const qint64 enough = std::max(m_enough, leastCostOf(draft));
    const Score score = anneal(draft, m_problem, enough, aim, m_random, budget, m_progress, lastPercent);
    if (!m_score || isAhead(draft, m_best) || (!isAhead(m_best, draft) && score < *m_score)) {
        m_best = std::move(draft);
        m_score = score;
    }
}

void PlanSearch::redrawFromPools(qint64 stepsASeat)
{
    if (isDone() || !m_score)
        return;
    StepBudget budget(std::min(stepsASeat * seatsIn(m_best), budgets::poolRedraw), m_progress);
    improve(redrawFromPool(m_best, m_problem, goal(), m_random, budget), budgets::polishASeat, m_progress.percent);
}

PlanSearch PlanSearch::quickSearchFrom(Draft draft, qint64 enough) const
{
    PlanSearch search(m_problem, m_random, m_progress);
    search.m_enough = enough;
    search.improve(std::move(draft), budgets::shortAnnealingASeat, m_progress.percent);
    search.redrawFromPools(budgets::shortRedrawASeat);
    return search;
}

void PlanSearch::adopt(PlanSearch other)
{
    m_best = std::move(other.m_best);
    m_score = other.m_score;
}

void PlanSearch::tryAllowance(Concession concession)
{
    if (isDone() || !m_score || !hasAllowance(m_best, m_problem))
        return;
    const qint64 most = concession == Concession::OtherTeams ? m_score->repeats - 1 : m_score->repeats * 9 / 10;
    if (m_score->repeats == 0 || most < goal())
        return;
    Draft strict = withAllowance(m_best, m_problem, concession);
    PlanSearch looser = quickSearchFrom(strict, 0);
    if (looser.m_score && looser.m_score->repeats <= most) {
        adopt(std::move(looser));
        m_strict = std::move(strict);
    }
}

void PlanSearch::giveBackAllowance()
{
    // Around appointments a tighter balance is slow to search, and seldom there.
    const int halvings = m_problem.hasAppointments ? 1 : 4;
    if (m_strict.empty() || !m_score)
        return;
    AllowanceShares shares = sharesUsed(m_best);
    for (auto& [line, share] : shares) {
        double tooLittle = 0;
        for (int tries = 0; tries < halvings && share > tooLittle && m_score && !m_progress.stop; ++tries) {
            AllowanceShares less = shares;
            less[line] = (tooLittle + share) / 2;
            PlanSearch closer = quickSearchFrom(withShares(m_best, m_strict, less), m_score->repeats);
            if (closer.m_score && meetingsOf(*closer.m_score) <= meetingsOf(*m_score)) {
                adopt(std::move(closer));
                share = sharesUsed(m_best)[line];
            } else if (isDone()) {
                tooLittle = less[line];
            } else {
                // While there are repeats left to save, they mostly take all the room.
                break;
            }
        }
    }
    StepBudget budget(std::min(budgets::shortRedrawASeat * seatsIn(m_best), budgets::poolRedraw / 8), m_progress);
    levelFromPool(m_best, m_problem, m_random, budget);
    dropUnusedAllowance(m_best);
    if (!m_progress.stop)
        m_score = PairPrices(m_problem, m_best).score();
}

void PlanSearch::searchQuickly()
{
    redrawFromPools(budgets::shortRedrawASeat);
    tryAllowance();
}

void PlanSearch::searchAtLength()
{
    const bool isRated =
        std::ranges::any_of(m_best, [](const Round& round) { return round.instance->objective.spread.isOn(); });
    // A balance around appointments forces repeats that the bound does not count, so a long search would be in vain.
    const bool isBrief = isRated && m_problem.hasAppointments;
    const qint64 annealing = isBrief ? 2 * budgets::shortAnnealingASeat : budgets::longAnnealingASeat;
    if (!isBrief)
        redrawFromPools(count(m_best) == 1 ? budgets::longAnnealingASeat : budgets::longRedrawASeat);
    if (!isDone())
        improve(m_best, (m_problem.activities.size() > 1 ? 2 : 1) * annealing, 80);
    if (!isDone() && m_score && m_score->repeats <= goal() + nearlyDone && m_problem.activities.size() == 1 &&
        count(m_best) > 1 && !isRated)
        improve(m_best, 4 * budgets::longAnnealingASeat, 90);
    giveBackAllowance();
    if (m_score && m_score->turns > 0 && !m_progress.stop)
        improve(m_best, count(m_best) == 1 ? budgets::shortAnnealingASeat : budgets::longAnnealingASeat, 95,
                Aim::Turns);
}

} // namespace fairteams
