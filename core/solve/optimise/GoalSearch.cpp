#include "core/solve/optimise/GoalSearch.h"

#include "core/solve/optimise/SortedCut.h"

#include "core/solve/Acceptance.h"
#include <array>
#include <cmath>

namespace fairteams {

namespace {

/// Past this, a search that leaves the ceilings of earlier lines in one place never is within them everywhere.
constexpr int mostUnitsToPassCeilings = 400;
constexpr double highestPenaltyWeight = 1e6;

/// The mean of the changes that are not 0.
struct UsualChange {
    double sum = 0;
    int changes = 0;

    void add(double change)
    {
        sum += std::abs(change);
        changes += change != 0 ? 1 : 0;
    }
    double mean() const { return changes > 0 ? sum / changes : 1; }
};

} // namespace

bool GoalSearch::suits(const Instance& instance, int level)
{
    const Objective& objective = instance.objective;
    return objective.same.isOn() || objective.lines[level].gathers ||
           (objective.places.isOn() && level < firstGoalLevel) ||
           std::ranges::any_of(std::span(objective.lines).first(level + 1), &Line::rugged);
}

qint64 stepsForGoals(const Instance& instance)
{
    const Objective& objective = instance.objective;
    const qint64 units = count(instance.units);
    // Numbers alone are evened out by the quick scan, while other goals take a try for each exchange.
    const bool numbersAlone = objective.even.isOn() && !GoalSearch::suits(instance, objective.even.level - 1);
    if (units <= TeamPool::mostUnits)
        return budgets::goalsInAClass;
    return (numbersAlone ? budgets::numbersAPair : budgets::goalsAPair) * units * units;
}

GoalSearch::GoalSearch(const Instance& instance, const std::vector<int>& teamOf, const Cost& goal, int level,
                       Random& random)
    : m_instance(instance)
    , m_spread(instance.objective.spread)
    , m_now(instance, teamOf)
    , m_goal(goal)
    , m_level(level)
    , m_lastLevel(level)
    , m_random(random)
    , m_exchanges(m_now, level, random)
    , m_levelling(m_now, level)
    , m_fitsPool(level >= firstGoalLevel && TeamPool::canList(instance, level))
{
    const EvenTerm& even = instance.objective.even;
    if (even.owns(level))
        m_lastLevel = even.level + count(even.columns) - 1;
    const int firstOwn = even.owns(level) ? even.level : level;
    for (int earlier = 0; earlier < firstOwn; ++earlier) {
        if (earlier == m_spread.level)
            m_window = SoftCeiling{earlier};
        else
            m_softCeilings.push_back({earlier});
    }
}

Cost GoalSearch::ranked(Cost cost) const
{
    if (m_window)
        cost[m_spread.level] = qMax(cost[m_spread.level], m_goal[m_spread.level]);
    return cost;
}

void GoalSearch::keepIfBetter(Candidate& best)
{
    // The spread takes a look at every team, so the lines before it are asked first.
    const int before = m_spread.isOn() ? qMin(m_lastLevel, m_spread.level - 1) : m_lastLevel;
    if (isBetter(best.cost, m_now.runningCost(), before))
        return;
    if (const Cost cost = m_now.cost(); isBetter(ranked(cost), ranked(best.cost), m_lastLevel))
        best = {m_now.teamOf(), cost};
}

bool GoalSearch::run(Candidate& best, StepBudget& budget)
{
    const int units = count(m_instance.units);
    if (m_level == m_instance.objective.ranges.level) {
        m_now.assign(sortedCut(m_instance, best.teamOf));
        keepIfBetter(best);
        budget.spend(200 * units);
    }
    m_lastFeasible = best.teamOf;
    returnToLastFeasible();
    if (m_step == 0 && !isReached(best))
        calibrate();
    for (SoftCeiling& ceiling : m_softCeilings)
        ceiling.weight = (units > mostUnitsToPassCeilings ? highestPenaltyWeight : 4) / ceiling.step;
    if (m_window)
        m_window->weight = (units > mostUnitsToPassCeilings ? highestPenaltyWeight : 4) / m_window->step;
    m_penalty = penaltyOfLines();
    // The temperature is steered so that a falling share of the steps uphill is taken. A short cooling starts cold.
    constexpr int stages = 24;
    const qint64 steps = budget.left();
    double share = qBound(0.001, static_cast<double>(steps) / units / 400'000, mayScan() ? 0.015 : 0.05);
    m_temperature = m_step * share * 2;
    for (int stage = 1; stage <= stages && !isReached(best) && !budget.isSpent(); ++stage, share *= 0.85)
        cool(best, budget, stage < stages ? share : 0, steps / stages * (stages - stage));
    Q_ASSERT(m_now.isTrue());
    return isReached(best);
}

void GoalSearch::cool(Candidate& best, StepBudget& budget, double uphillShare, qint64 end)
{
    constexpr int batch = 32;
    const int units = count(m_instance.units);
    const qint64 stepsATry = m_instance.objective.friends.isOn() ? 12 : 8;
    m_warming = 1 + uphillShare / 32;
    if (uphillShare == 0)
        m_temperature /= 100;
    for (int batches = 1; budget.left() > end && !budget.isSpent() && !isReached(best); ++batches) {
        for (int tries = 0; tries < batch; ++tries) {
            if (tryExchange() && units <= mostUnitsToPassCeilings && m_penalty == 0) {
                keepIfBetter(best);
                budget.spend(m_spread.isOn() ? 4 + m_instance.teams() / 2 : 4);
            }
        }
        budget.spend(batch * stepsATry + m_now.takeSteps() + std::exchange(m_scanned, 0) / 2);
        if (units <= mostUnitsToPassCeilings)
            adjustPenaltyWeights();
        if (batches % (units / 8 + 1) == 0) {
            m_levelling.weighByGaps();
            keepIfBetter(best);
        }
    }
    keepIfBetter(best);
}

void GoalSearch::calibrate()
{
    std::vector<UsualChange> lines(m_level + 1);
    UsualChange window;
    for (int tries = 0; tries < 200; ++tries) {
        if (!m_exchanges.propose(m_exchange))
            continue;
        const auto& [out, a, in, b, gain] = m_exchange;
        const Cost before = m_now.runningCost();
        window.add(static_cast<double>(windowChange(m_exchange)));
        lines.back().add(m_levelling.changeBy(m_exchange));
        m_now.exchange(out, a, in, b);
        const int levels = m_levelling.isOn() ? m_level : m_level + 1;
        for (int level = 0; level < levels; ++level)
            lines[level].add(static_cast<double>(m_now.runningCost()[level] - before[level]));
        m_now.exchange(out, b, in, a);
    }
    for (SoftCeiling& ceiling : m_softCeilings)
        ceiling.step = lines[ceiling.level].mean();
    if (m_window)
        m_window->step = window.mean();
    m_step = lines.back().mean();
}

void GoalSearch::placeWindow()
{
    if (!m_window)
        return;
    m_windowLow = anyWindowLow(m_now, m_goal[m_spread.level], m_random);
    m_outside = 0;
    for (int team = 0; team < m_instance.teams(); ++team)
        m_outside += outsideWindow(m_now.total(team), m_now.sizes()[team]);
}

qint64 GoalSearch::outsideWindow(qint64 total, int size) const
{
    const qint64 strength = m_spread.strength(total, size);
    return std::max({qint64{0}, m_windowLow - strength, strength - m_windowLow - m_goal[m_spread.level]});
}

qint64 GoalSearch::windowChange(const Exchange& exchange) const
{
    if (!m_window)
        return 0;
    qint64 skill = 0;
    for (const int unit : exchange.in)
        skill += m_spread.skills[unit];
    for (const int unit : exchange.out)
        skill -= m_spread.skills[unit];
    const auto change = [&](int team, int sign) {
        const int size = m_now.sizes()[team];
        return outsideWindow(m_now.total(team) + sign * skill, size + sign * exchange.gain) -
               outsideWindow(m_now.total(team), size);
    };
    return change(exchange.a, 1) + change(exchange.b, -1);
}

double GoalSearch::penaltyOfLines() const
{
    double penalty = 0;
    for (const SoftCeiling& ceiling : m_softCeilings) {
        if (const qint64 beyond = m_now.runningCost()[ceiling.level] - m_goal[ceiling.level]; beyond > 0)
            penalty += ceiling.weight * static_cast<double>(beyond);
    }
    return penalty;
}

/// Steers the temperature by whether the level alone would take the step.
bool GoalSearch::acceptsOnLevel(double change, double threshold)
{
    constexpr double cooling = 31.0 / 32;
    const bool accepted = change < threshold * m_temperature;
    if (change > m_step * 1e-9)
        m_temperature = accepted ? m_temperature * cooling : qMin(m_temperature * m_warming, m_step);
    return accepted;
}

/// Passes over the swaps of one unit that the level alone would refuse, and warms as much as their refusals would.
bool GoalSearch::scanForSwap(double threshold)
{
    const int units = count(m_instance.units);
    // Among many teams the few that stand out would seldom get a turn.
    int first = m_random.below(units);
    for (int rivals = m_instance.teams() / 32; rivals > 0; --rivals, m_scanned += 4) {
        const int rival = m_random.below(units);
        if (m_levelling.offsetOf(rival) > m_levelling.offsetOf(first))
            first = rival;
    }
    const int from = m_random.below(units);
    const int second = m_levelling.firstSwapBelow(threshold * m_temperature, first, from);
    m_scanned += second - from;
    m_temperature = qMin(m_temperature * (1 + (m_warming - 1) * (second - from)), m_step);
    return second < units && m_exchanges.proposeSwap(m_exchange, first, second);
}

bool GoalSearch::tryExchange()
{
    const double threshold = riseAllowed(m_random);
    const bool scans = mayScan() && m_penalty == 0 && m_random.below(4) > 0;
    const bool proposed = scans ? scanForSwap(threshold) : m_exchanges.propose(m_exchange);
    if (!proposed)
        return false;
    const auto& [out, a, in, b, gain] = m_exchange;
    const qint64 outside = windowChange(m_exchange);
    double price = m_window ? m_window->weight * static_cast<double>(outside) : 0;
    if (m_levelling.isOn()) {
        const double change = m_levelling.changeBy(m_exchange);
        price += change / m_temperature;
        // At best the exchange brings every other line back within its ceiling.
        if (const bool accepted = acceptsOnLevel(change, threshold);
            price - m_penalty >= threshold && !(accepted && outside <= 0))
            return false;
    }
    const qint64 before = m_now.runningCost()[m_level];
    m_now.exchange(out, a, in, b);
    if (!m_levelling.isOn()) {
        const auto change = static_cast<double>(m_now.runningCost()[m_level] - before);
        price += change / m_temperature;
        acceptsOnLevel(change, threshold);
    }
    const double penalty = penaltyOfLines();
    if (price + penalty - m_penalty >= threshold) {
        m_now.exchange(out, b, in, a);
        return false;
    }
    m_penalty = penalty;
    m_outside += outside;
    m_levelling.follow(m_exchange);
    return true;
}

void GoalSearch::adjustPenaltyWeights()
{
    const auto adjust = [](SoftCeiling& ceiling, bool passed) {
        ceiling.weight =
            qBound(1.5 / ceiling.step, ceiling.weight * (passed ? 1.04 : 0.98), highestPenaltyWeight / ceiling.step);
    };
    for (SoftCeiling& ceiling : m_softCeilings)
        adjust(ceiling, m_now.runningCost()[ceiling.level] > m_goal[ceiling.level]);
    if (m_window)
        adjust(*m_window, m_outside > 0);
    m_penalty = penaltyOfLines();
    // High penalties also bar the way back, where that leads over worse.
    if (m_penalty == 0 && m_outside == 0) {
        m_infeasibleBatches = 0;
        m_lastFeasible = m_now.teamOf();
    } else if (++m_infeasibleBatches > count(m_lastFeasible) * count(m_lastFeasible) / 18) {
        returnToLastFeasible();
    }
}

void GoalSearch::returnToLastFeasible()
{
    m_infeasibleBatches = 0;
    m_now.assign(m_lastFeasible);
    m_levelling.restart();
    placeWindow();
    m_penalty = penaltyOfLines();
}

} // namespace fairteams
