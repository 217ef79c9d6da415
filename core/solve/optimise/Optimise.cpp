#include "core/solve/optimise/Optimise.h"

#include "core/solve/optimise/CoverSearch.h"
#include "core/solve/optimise/ExactSearch.h"
#include "core/solve/optimise/FriendSearch.h"
#include "core/solve/optimise/GoalSearch.h"
#include "core/solve/optimise/InitialSplit.h"
#include "core/solve/optimise/PoolSearch.h"
#include <algorithm>
#include <limits>
#include <map>
#include <numeric>

namespace fairteams {

namespace {

class Optimiser
{
public:
    Optimiser(const Instance& instance, const std::vector<int>& start, Random& random, bool choicesAreBest)
        : m_instance(instance)
        , m_objective(instance.objective)
        , m_random(random)
        , m_choicesAreBest(choicesAreBest)
        , m_goalSteps(stepsForGoals(instance))
    {
        adopt(start);
        m_result.ceilings = m_result.best.cost;
    }

    Optimum run(StepBudget& budget)
    {
        for (int level = sizeLevel; level <= m_objective.lastLevel(); ++level) {
            const qint64 before = budget.left();
            bool proven = isKnownBest(level);
            const auto settleWithin = [&](StepBudget& part) { return settle(level, part); };
            const bool wasPromising = hasPromisingPool();
            if (!proven)
                proven = budget.lend(allowance(level, budget), settleWithin);
            if (!proven && !wasPromising && hasPromisingPool() && GoalSearch::suits(m_instance, level) &&
                firstImproved(level) == level)
                proven = budget.lend(allowance(level, budget) / 2, settleWithin);
            if (GoalSearch::suits(m_instance, level))
                m_goalSteps -= before - budget.left();
            // Work on one level can stumble on something better at an earlier one that was not proven.
            level = firstImproved(level);
            m_result.ceilings[level] = cost(level);
            if (!proven)
                m_result.allProven = false;
            noteProof(level, cost(level) == 0 || isKnownBest(level) ||
                                 (proven && (m_result.choices.complete || takesAnySizes(level))));
            if (level == sizeLevel)
                m_result.sizesProven = proven;
            if (level == orderLevel || level == sizeLevel)
                listSizes();
            if (level == m_objective.spread.level) {
                m_result.bestSpread = cost(level);
                m_result.spreadProven = cost(level) == 0 || (proven && (takesAnySizes(level) || averagesAreExact()));
                m_result.ceilings[level] += m_objective.spread.tolerance;
            }
        }
        return m_result;
    }

private:
    qint64 cost(int level) const { return m_result.best.cost[level]; }
    bool isSmall() const { return count(m_instance.units) <= alwaysExactUnits; }

    /// Whether the pool looks at every size at once, as topics allow too many to go through.
    bool takesAnySizes(int level) const { return !isSmall() && TeamPool::suitsAnySizes(m_instance, level); }

    void adopt(const std::vector<int>& teamOf) { m_result.best = {teamOf, IncrementalCost(m_instance, teamOf).cost()}; }

    bool isKnownBest(int level) const
    {
        return m_choicesAreBest && level >= m_objective.choices.level &&
               level < m_objective.choices.level + m_objective.choices.lines;
    }

    /// The proofs of later levels go, as they rest on this one's ceiling.
    void noteProof(int level, bool proven)
    {
        if (level < std::numeric_limits<quint64>::digits) {
            const quint64 bit = quint64{1} << level;
            m_result.provenLines = (m_result.provenLines & (bit - 1)) | (proven ? bit : 0);
        }
    }

    /// The lines to even out are worked on together, so the first of them counts as the last of the round.
    qint64 goalAllowance(int level, const StepBudget& budget) const
    {
        const qint64 left =
            qMin(budget.left(), qMax<qint64>(m_goalSteps + (hasPromisingPool() ? budgets::promisingPool : 0), 100'000));
        if (level <= orderLevel)
            return left / 4;
        return level == m_objective.roundLevels - 1 || level == m_objective.even.level
                   ? left / 8 * 7
                   : left / 4 * (TeamPool::canList(m_instance, level) ? 3 : 2);
    }

    /// Each level leaves budget for those after it. Repeats rarely have a proof, so they get little.
    qint64 allowance(int level, const StepBudget& budget) const
    {
        if (level >= m_objective.roundLevels)
            return qMin<qint64>(budget.left() / 2,
                                isSmall() ? budgets::fewUnits : budgets::earlierRounds(count(m_instance.units)));
        if (!isSmall() && GoalSearch::suits(m_instance, level))
            return goalAllowance(level, budget);
        if (level == m_objective.spread.level)
            return budget.left() / 8 * 7;
        return budget.left() / (level == sizeLevel ? 2 : 5);
    }

    int firstImproved(int level) const
    {
        for (int earlier = sizeLevel; earlier < level; ++earlier) {
            if (cost(earlier) <
                (earlier == m_objective.spread.level ? m_result.bestSpread : m_result.ceilings[earlier]))
                return earlier;
        }
        return level;
    }

    std::vector<int> currentSizes() const { return m_instance.sizesOf(m_result.best.teamOf); }

    /// Whether the sizes asked for are uneven because values are kept the same. Others may then be just as even.
    bool valuesSetTargets() const
    {
        return m_objective.same.isOn() && m_instance.sizeGoal == SizeGoal::Even &&
               m_instance.targets.front() > m_instance.targets.back() + 1;
    }

    void listSizes()
    {
        const std::vector<int> sizes = currentSizes();
        if (sizes == m_instance.targets && m_instance.sizeGoal != SizeGoal::Free && !valuesSetTargets())
            m_result.choices = {{sizes}};
        else
            m_result.choices = sizeChoices(m_instance, cost(sizeLevel), cost(orderLevel));
        if (valuesSetTargets() && sizes == m_instance.targets && m_objective.same.isFilledIn()) {
            std::erase_if(m_result.choices.sizes, [&](const std::vector<int>& other) {
                return std::inner_product(other.begin(), other.end(), other.begin(), qint64{0}) < cost(sizeLevel);
            });
        }
        if (!m_result.choices.complete)
            m_result.choices.sizes = {sizes};
    }

    bool averagesAreExact() const
    {
        const auto divides = [&](int size) { return m_objective.spread.averageScale % size == 0; };
        return m_result.choices.complete &&
               std::ranges::all_of(m_result.choices.sizes,
                                   [&](const std::vector<int>& sizes) { return std::ranges::all_of(sizes, divides); });
    }

    qint64 floorOf(int level) const
    {
        if (cost(level) == 0 || level == orderLevel)
            return 0;
        if (level == sizeLevel)
            return currentSizes() == m_instance.targets && !(isSmall() && valuesSetTargets()) ? cost(level)
                                                                                              : sizeFloor(m_instance);
        if (m_instance.sizeGoal == SizeGoal::Free && m_objective.lines[level].id == LineId::Leaders)
            return m_objective.floor(level, std::vector(m_instance.teams(), count(m_instance.people)));
        if (m_instance.sizeGoal == SizeGoal::Free && !m_result.choices.complete)
            return 0;
        qint64 floor = cost(level);
        for (const std::vector<int>& sizes : m_result.choices.sizes)
            floor = qMin(floor, m_objective.floor(level, sizes));
        return floor;
    }

    /// Tells whether the level is proven: its cost meets a floor that holds for all sizes still possible, or the exact
    /// search found nothing better within the ceilings of the earlier levels. Either is void if one of those improved.
    bool settle(int level, StepBudget& budget)
    {
        if (level <= orderLevel && m_instance.sizeGoal != SizeGoal::Free)
            renumberTeams(level);
        // In a crowd, even working out a floor and setting up a search for each line would keep the user waiting.
        if (level >= firstGoalLevel && budget.isStopped())
            return cost(level) == 0;
        Cost goal = m_result.ceilings;
        goal[level] = floorOf(level);
        if (cost(level) <= goal[level])
            return true;
        if (FriendSearch::suits(m_instance, level) && !isSmall() && followWishes(goal, level, budget))
            return firstImproved(level) == level;
        if (GoalSearch::suits(m_instance, level))
            return takeTurns(GoalSearch(m_instance, m_result.best.teamOf, goal, level, m_random), goal, level, budget);
        return takeTurns(LocalSearch(m_instance, m_result.best.teamOf, goal, level, m_random), goal, level, budget);
    }

    /// A short cooling first, as most year groups have a split in which everyone has a friend.
    bool followWishes(const Cost& goal, int level, StepBudget& budget)
    {
        FriendSearch search(m_instance, m_result.best.teamOf, goal, m_random);
        const auto run = [&](StepBudget& part) { return search.run(m_result.best, part); };
        // Its moves cannot pass an earlier line, and those of GoalSearch can.
        const bool isHemmedIn =
            m_objective.same.isOn() || std::ranges::any_of(std::span(m_objective.lines).first(level), &Line::rugged);
        if (count(m_instance.units) > TeamPool::mostUnits)
            return budget.lend(budget.left() / 16, run) || (!isHemmedIn && budget.lend(budget.left() / 16 * 15, run));
        // In a class the pool does the rest.
        for (int coolings = 0; coolings < 3; ++coolings) {
            if (budget.lend(budgets::wishesInAClass, run))
                return true;
        }
        return false;
    }

    bool hasPromisingPool() const
    {
        return std::ranges::any_of(m_poolSearches, [](const auto& entry) { return entry.second.isPromising(); });
    }

    /// On the lines that take annealing, the exact search seldom ends unless it has a small pool.
    qint64 exactTurn(bool anneals, bool trustsPool, qint64 localTurn) const
    {
        if (isSmall())
            return budgets::fewUnits;
        if (trustsPool)
            return 40 * localTurn;
        return anneals ? localTurn / 10 : localTurn;
    }

    template <typename Search>
    bool takeTurns(Search search, const Cost& goal, int level, StepBudget& budget)
    {
        const bool anneals = std::same_as<Search, GoalSearch>;
        const bool hasPool = anneals && TeamPool::canList(m_instance, level);
        const qint64 firstTurn = (8'000 + 600 * count(m_instance.units)) * (hasPool ? 3 : 1);
        // One long cooling does more than many short ones.
        int growth = 2;
        if (anneals)
            growth = hasPool ? 4 : 8;
        // With few units the exact search is undecided only if there are too many sizes to list. Waiting won't help.
        const qint64 longestTurn = isSmall() ? 1'000'000 : budget.left();
        for (qint64 steps = firstTurn; !budget.isSpent(); steps *= growth) {
            if (budget.lend(steps, [&](StepBudget& part) { return search.run(m_result.best, part); }))
                return firstImproved(level) == level;
            if (level == sizeLevel && !isSmall() &&
                budget.lend(4 * steps, [&](StepBudget& part) { return reachTargets(part); }))
                return true;
            Answer answer = Answer::Found;
            budget.lend(exactTurn(anneals, hasPool && (steps == firstTurn || hasPromisingPool()), steps),
                        [&](StepBudget& part) {
                            while (answer == Answer::Found && cost(level) > goal[level] &&
                                   firstImproved(level) == level)
                                answer = findBetter(level, part);
                            return answer;
                        });
            if (answer != Answer::Undecided)
                return firstImproved(level) == level;
            if (steps > longestTurn)
                break;
        }
        return false;
    }

    /// Under dense rules, exchanges between two teams seldom reach the sizes asked for. A search on the rules does.
    bool reachTargets(StepBudget& budget)
    {
        if (m_objective.same.isOn() || sizeFloor(m_instance) > m_instance.targetCost())
            return false;
        const Feasibility found = decideSizes(m_instance, m_instance.targets, m_random, budget);
        if (found.answer == Answer::Found)
            adopt(firstSplit(m_instance, found));
        return found.answer == Answer::Found;
    }

    void renumberTeams(int level)
    {
        if (currentSizes() == m_instance.targets)
            return;
        const Candidate before = m_result.best;
        std::vector<int> teamOf = before.teamOf;
        matchTeamsToTargets(m_instance, teamOf);
        adopt(teamOf);
        if (isBetter(before.cost, m_result.best.cost, level))
            m_result.best = before;
    }

    SizeChoices choicesToBeat(int level) const
    {
        if (level == orderLevel)
            return sizeChoices(m_instance, cost(sizeLevel), cost(orderLevel) - 1);
        if (level != sizeLevel)
            return m_result.choices;
        const bool anyTied = std::ranges::any_of(m_instance.units, &Unit::isTied);
        return sizeChoices(m_instance, cost(sizeLevel) - 1, anyTied ? m_instance.teams() : 0);
    }

    Answer findBetter(int level, StepBudget& budget)
    {
        if (!ExactSearch::canSearch(m_instance, level))
            return Answer::Undecided;
        if (takesAnySizes(level))
            return findInPool({}, level, budget);
        Cost ceilings = m_result.ceilings;
        ceilings[level] = cost(level) - 1;
        const SizeChoices choices = choicesToBeat(level);
        budget.spend(choices.complete || level > orderLevel ? 0 : 500'000);
        for (const std::vector<int>& sizes : choices.sizes) {
            const bool hasPool = !isSmall() && level >= firstGoalLevel && TeamPool::canList(m_instance, level);
            // Wishes tell everyone apart, so there are no kinds to gain from.
            const bool onlyPool = hasPool && m_objective.friends.isOn() && m_objective.friends.level <= level;
            Answer answer = onlyPool ? Answer::Undecided
                                     : budget.lend(hasPool ? budget.left() / 4 : budget.left(), [&](StepBudget& part) {
                                           return findByKinds(sizes, ceilings, level, part);
                                       });
            if (answer == Answer::Undecided && hasPool)
                answer = findInPool(sizes, level, budget);
            if (answer != Answer::Impossible)
                return answer;
        }
        return choices.complete ? Answer::Impossible : Answer::Undecided;
    }

    Answer findByKinds(const std::vector<int>& sizes, const Cost& ceilings, int level, StepBudget& budget)
    {
        ExactSearch search(m_instance, sizes, ceilings, level, ExactSearch::Goal::FindOne);
        const std::optional<long double> found = search.run(budget);
        if (!found || *found == 0)
            return found && !budget.isSpent() ? Answer::Impossible : Answer::Undecided;
        adopt(search.pick(m_random));
        return Answer::Found;
    }

    Answer findInPool(const std::vector<int>& sizes, int level, StepBudget& budget)
    {
        Cost goal = m_result.ceilings;
        goal[level] = floorOf(level);
        PoolSearch& search = m_poolSearches.try_emplace(sizes, m_instance, sizes).first->second;
        return search.findBetter(m_result.best, goal, level, m_random, budget);
    }

    const Instance& m_instance;
    const Objective& m_objective;
    Random& m_random;
    bool m_choicesAreBest;
    qint64 m_goalSteps;                                    ///< What is left for the levels that GoalSearch works on.
    std::map<std::vector<int>, PoolSearch> m_poolSearches; ///< By sizes.
    Optimum m_result;
};

} // namespace

Optimum optimise(const Instance& instance, const std::vector<int>& start, Random& random, StepBudget& budget,
                 bool choicesAreBest)
{
    return Optimiser(instance, start, random, choicesAreBest).run(budget);
}

} // namespace fairteams
