#include "core/solve/sample/PoolWalk.h"

#include <algorithm>

namespace fairteams {

PoolWalk::PoolWalk(const Instance& instance, TeamPool pool, const std::vector<int>& start, Random& random,
                   const Progress& progress)
    : m_search(instance, std::move(pool))
    , m_cover(m_search.coverOf(start))
    , m_random(random)
    , m_progress(progress)
{
    Q_ASSERT(count(m_cover) == instance.teams());
}

void PoolWalk::tryAllAtOnce()
{
    if (redraw(count(m_cover), budgets::allCovers).ended)
        m_atOnce = count(m_cover);
}

std::vector<int> PoolWalk::next()
{
    if (m_atOnce == 0)
        tune();
    for (int step = 0; step < m_steps && !m_progress.stop; ++step)
        redraw(m_atOnce, isExact() ? budgets::allCovers : budgets::walkStep);
    m_steps = qMax(m_steps, 1);
    return m_search.teamOf(m_cover, m_random);
}

/// Whether a step runs out of work depends only on the teams that it keeps, so staying put then favours no split.
PoolWalk::Step PoolWalk::redraw(int teams, qint64 mostWork)
{
    m_random.shuffle(m_cover);
    StepBudget budget(mostWork, m_progress);
    Step step;
    step.ended = m_search.pickAmongAll({m_cover.begin() + teams, m_cover.end()}, m_random, budget).value_or(0) > 0;
    step.work = mostWork - budget.left();
    if (step.ended) {
        for (const int team : m_search.found())
            step.changedTeams += std::ranges::count(m_cover, team) == 0 ? 1 : 0;
        m_cover = m_search.found();
    }
    return step;
}

/// The kind and number of steps are fixed before they are taken: a walk that ended by its work would end more often
/// where steps are slow.
void PoolWalk::tune()
{
    constexpr int trials = 4;
    constexpr qint64 quickWork = 1'500;
    constexpr int changesOfEachTeam = 12;
    const int teams = count(m_cover);
    Step sum;
    for (m_atOnce = qMin(3, teams); m_atOnce < teams; ++m_atOnce) {
        sum = {};
        for (int trial = 0; trial < trials; ++trial) {
            const Step step = redraw(m_atOnce, budgets::walkStep);
            sum = {sum.work + step.work, sum.changedTeams + step.changedTeams};
        }
        const qint64 searching = sum.work / trials - m_search.poolSize() / 3;
        if (searching > (2 * sum.changedTeams >= m_atOnce * trials ? quickWork : 8 * quickWork))
            break;
    }
    // Each further team takes about eight times the work.
    if (sum.work / trials <= budgets::covers >> qMin(3 * (teams - m_atOnce), 60) &&
        redraw(teams, budgets::covers).ended) {
        m_atOnce = teams;
        return;
    }
    m_atOnce = qMin(m_atOnce, teams - 1);
    m_steps = static_cast<int>(qMin<qint64>(changesOfEachTeam * teams * trials / (sum.changedTeams + 1),
                                            budgets::walk * trials / (sum.work + 1)));
}

} // namespace fairteams
