#include "core/solve/sample/Sampler.h"

#include "core/solve/optimise/GoalSearch.h"
#include "core/solve/sample/PairWalk.h"
#include "core/solve/sample/RandomSeating.h"

#include <algorithm>
#include <map>
#include <numeric>

namespace fairteams {

Sampler::Sampler(const Instance& instance, const Optimum& optimum, Random& random, const Progress& progress,
                 qint64 fewUnitsSteps)
    : m_instance(instance)
    , m_optimum(optimum)
    , m_random(random)
    , m_progress(progress)
    , m_fewUnitsSteps(fewUnitsSteps)
    , m_trial(instance, optimum.best.teamOf)
{
}

std::vector<int> Sampler::next()
{
    if (m_progress.stop) {
        m_exact = false;
        return m_optimum.best.teamOf;
    }
    std::optional<std::vector<int>> teamOf;
    if (m_searches.empty() && !m_walked)
        teamOf = byRejection();
    if (!teamOf)
        teamOf = byCounting();
    if (!teamOf)
        teamOf = byWalking();
    return *teamOf;
}

bool Sampler::hasOneSetOfSizes() const
{
    return m_instance.sizeGoal != SizeGoal::Free && m_optimum.choices.complete && m_optimum.choices.sizes.size() == 1;
}

std::optional<std::vector<int>> Sampler::byRejection()
{
    const bool free = m_instance.sizeGoal == SizeGoal::Free;
    if (!free && !hasOneSetOfSizes())
        return std::nullopt;
    const int units = count(m_instance.units);
    RandomSeating seating(m_instance, free ? std::vector<int>() : m_optimum.choices.sizes.front());
    qint64 steps = budgets::shufflingFewUnits;
    if (units > alwaysExactUnits)
        steps = (free ? budgets::shufflingFreeSizes : budgets::shuffling) + 20 * units;
    StepBudget budget(steps, m_progress);
    while (!budget.isSpent()) {
        if (!seating.shuffle(m_random, budget) || seating.spread() > m_instance.objective.spread.in(m_optimum.ceilings))
            continue;
        m_trial.assign(seating.teamOf());
        budget.spend(m_trial.takeSteps());
        if (isWithin(m_trial.cost(), m_optimum.ceilings) && std::ranges::min(m_trial.sizes()) > 0)
            return seating.teamOf();
    }
    return std::nullopt;
}

void Sampler::countAll()
{
    const int units = count(m_instance.units);
    if (!m_optimum.choices.complete || !ExactSearch::canSearch(m_instance, m_instance.objective.lastLevel()))
        return;
    // Without one set of sizes the walks are weaker, so counting is worth more.
    qint64 steps = hasOneSetOfSizes() ? budgets::counting : 10 * budgets::counting;
    if (units <= alwaysExactUnits)
        steps = qMax(steps, m_fewUnitsSteps);
    StepBudget budget(steps, m_progress);
    for (const std::vector<int>& sizes : m_optimum.choices.sizes) {
        m_searches.emplace_back(m_instance, sizes, m_optimum.ceilings, m_instance.objective.lastLevel(),
                                ExactSearch::Goal::CountAll);
        const std::optional<long double> splits = m_searches.back().run(budget);
        m_stepsCounting = steps - budget.left();
        if (!splits) {
            m_searches.clear();
            return;
        }
        if (*splits > 0)
            m_counts.push_back(*splits);
        else
            m_searches.pop_back();
    }
}

std::optional<std::vector<int>> Sampler::byCounting()
{
    if (!m_counted)
        countAll();
    m_counted = true;
    if (m_searches.empty())
        return std::nullopt;
    return m_searches[pickWeighted(m_counts, m_random)].pick(m_random);
}

/// Mostly the two units alone. Sometimes team-mates come along, which lets groups and unequal ratings move.
std::pair<UnitList, UnitList> Sampler::proposeExchange(int a, int b, int first, int second)
{
    std::pair<UnitList, UnitList> sides{{first}, {second}};
    if (m_instance.sizeGoal == SizeGoal::Free) {
        if (m_random.below(2) == 0)
            sides.second.clear();
        return sides;
    }
    int gain = m_instance.units[second].size() - m_instance.units[first].size();
    const auto addMate = [&](UnitList& side, int team, int sign) {
        const int mate = m_trial.members(team)[m_random.below(count(m_trial.members(team)))];
        if (!side.contains(mate)) {
            side.append(mate);
            gain += sign * m_instance.units[mate].size();
        }
    };
    if (m_random.below(3) == 0)
        addMate(sides.first, a, -1);
    for (int tries = 0; gain != 0 && tries < 6; ++tries) {
        if (gain > 0)
            addMate(sides.first, a, -1);
        else
            addMate(sides.second, b, 1);
    }
    return sides;
}

std::vector<int> Sampler::byWalking()
{
    if (!m_poolWalk) {
        m_trial.assign(m_optimum.best.teamOf);
        if (!hasOneSetOfSizes())
            walkAcrossSizes();
        PairWalk walk(m_trial, m_optimum.ceilings, m_random, m_progress);
        const int changingPercent = walk.run(4);
        if (!m_walked)
            choosePoolWalk(changingPercent);
        m_walked = true;
        // Where hardly a step changes a split that annealing found by chance, a long walk adds nothing to that chance.
        const bool isByChance =
            !m_optimum.allProven && GoalSearch::suits(m_instance, m_instance.objective.roundLevels - 1);
        if (m_walksAtLength && !m_poolWalk && count(m_instance.units) <= TeamPool::mostUnits)
            walk.run(1000 / qMax(changingPercent, isByChance ? 30 : 5));
    }
    std::vector<int> teamOf = m_poolWalk ? m_poolWalk->next() : m_trial.teamOf();
    if (m_exact)
        m_exact = m_poolWalk && m_poolWalk->isExact() &&
                  (hasOneSetOfSizes() || m_instance.sizeGoal == SizeGoal::Free) && !m_progress.stop;
    if (!m_poolWalk && !m_instance.objective.tellsTeamsApart(m_instance.objective.lastLevel()))
        shuffleLabels(teamOf);
    return teamOf;
}

/// Two small teams have few other deals, and those may only trade equal ratings. Their pool is small, though.
void Sampler::choosePoolWalk(int changingPercent)
{
    constexpr int mostTeams = 5'000;
    const int lastLevel = m_instance.objective.lastLevel();
    const bool hasLargeTeams = count(m_instance.units) > 4 * m_instance.teams();
    // Goals may part the best splits into islands, however freely a walk moves on its own.
    const bool isRugged = m_optimum.allProven && GoalSearch::suits(m_instance, m_instance.objective.roundLevels - 1);
    const bool anySizes = TeamPool::suitsAnySizes(m_instance, lastLevel);
    if (!TeamPool::canList(m_instance, lastLevel) || (m_instance.sizeGoal == SizeGoal::Free && !anySizes) ||
        (hasLargeTeams && changingPercent >= 40 && !isRugged))
        return;
    StepBudget budget(changingPercent >= 15 ? budgets::covers : 4 * budgets::covers, m_progress);
    const std::vector<int> sizes = anySizes ? std::vector<int>() : m_trial.sizes();
    if (std::optional<TeamPool> pool = listTeams(m_instance, sizes, m_optimum.ceilings, lastLevel, mostTeams, budget)) {
        m_poolWalk.emplace(m_instance, std::move(*pool), m_trial.teamOf(), m_random, m_progress);
        if (isRugged)
            m_poolWalk->tryAllAtOnce();
    }
}

/// Exchanges between two teams, which may change their sizes.
void Sampler::walkAcrossSizes()
{
    const int units = count(m_instance.units);
    const qint64 ceiling = m_instance.objective.spread.in(m_optimum.ceilings);
    std::pair<qint64, qint64> range = m_trial.strengthRange();
    // Unless sizes are free, few exchanges can change them, and the walks that follow do the mixing.
    const qint64 steps = budgets::walkAcrossSizes(units);
    StepBudget budget(m_instance.sizeGoal == SizeGoal::Free ? steps : qMin(steps, budgets::walkAcrossFixedSizes),
                      m_progress);
    const auto keepsSpread = [&](int a, int b) {
        const qint64 low = qMin(m_trial.strength(a), m_trial.strength(b));
        const qint64 high = qMax(m_trial.strength(a), m_trial.strength(b));
        if (high - low > ceiling || (low >= range.first && high <= range.second))
            return high - low <= ceiling;
        budget.spend(m_instance.teams());
        const std::pair<qint64, qint64> now = m_trial.strengthRange();
        if (now.second - now.first > ceiling)
            return false;
        range = now;
        return true;
    };
    const auto isPinned = [&](int unit) { return m_instance.units[unit].pin != unpinned; };
    while (!budget.isSpent()) {
        budget.spend(10 + m_trial.takeSteps());
        const int first = m_random.below(units);
        const int second = m_random.below(units);
        const int a = m_trial.teamOf()[first];
        auto [out, in] = proposeExchange(a, m_trial.teamOf()[second], first, second);
        const int b = in.isEmpty() ? m_random.below(m_instance.teams()) : m_trial.teamOf()[second];
        if (a == b || std::ranges::any_of(out, isPinned) || std::ranges::any_of(in, isPinned))
            continue;
        m_trial.exchange(out, a, in, b);
        if (m_trial.sizes()[a] == 0 || !isWithin(m_trial.runningCost(), m_optimum.ceilings) || !keepsSpread(a, b))
            m_trial.exchange(out, b, in, a);
    }
}

void Sampler::shuffleLabels(std::vector<int>& teamOf)
{
    const std::vector<bool> pinned = m_instance.pinnedTeams();
    std::map<int, std::vector<int>> alike;
    for (int team = 0; team < m_instance.teams(); ++team) {
        const int size = m_instance.sizeGoal == SizeGoal::Free ? 0 : m_trial.sizes()[team];
        alike[pinned[team] ? -1 - team : size].push_back(team);
    }
    std::vector<int> label(m_instance.teams());
    for (const auto& [size, teams] : alike) {
        const std::vector<int> order = m_random.permutation(count(teams));
        for (int at = 0; at < count(teams); ++at)
            label[teams[at]] = teams[order[at]];
    }
    for (int& team : teamOf)
        team = label[team];
}

} // namespace fairteams
