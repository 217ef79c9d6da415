#include "core/solve/optimise/LocalSearch.h"

#include <algorithm>

namespace fairteams {

LocalSearch::LocalSearch(const Instance& instance, const std::vector<int>& teamOf, const Cost& goal, int level,
                         Random& random)
    : m_instance(instance)
    , m_spread(instance.objective.spread)
    , m_now(instance, teamOf)
    , m_goal(goal)
    , m_level(level)
    , m_random(random)
{
}

Cost LocalSearch::ranked(Cost cost) const
{
    if (m_spread.isOn() && m_level > m_spread.level)
        cost[m_spread.level] = qMax(cost[m_spread.level], m_goal[m_spread.level]);
    return cost;
}

bool LocalSearch::run(Candidate& best, StepBudget& budget)
{
    const int patience = 10 + m_instance.teams() / 2;
    Cost descent = ranked(m_now.cost());
    while (isBetter(m_goal, ranked(best.cost), m_level)) {
        if (budget.isSpent()) {
            Q_ASSERT(m_now.isTrue());
            return false;
        }
        sweep(m_stalled % 3 == 2, budget);
        const Cost cost = m_now.cost();
        if (!isBetter(ranked(best.cost), ranked(cost), m_level))
            best = {m_now.teamOf(), cost};
        if (isBetter(ranked(cost), descent, m_level)) {
            descent = ranked(cost);
            m_stalled = 0;
        } else if (++m_stalled > patience) {
            if (firstDifference(ranked(cost), ranked(best.cost), m_level) < m_level && m_random.below(2) == 0)
                m_now.assign(best.teamOf);
            shake();
            descent = ranked(m_now.cost());
            m_stalled = 0;
        }
    }
    return true;
}

void LocalSearch::sweep(bool wide, StepBudget& budget)
{
    placeWindow();
    std::vector<int> order = teamsByPressure();
    const int teams = count(order);
    // The extremes need a partner that suits them, which their opposite may never be.
    if (const int partner = m_random.below(teams); m_stalled > 0 && partner > 0 && partner < teams - 1)
        std::swap(order[partner], m_random.below(2) == 0 ? order.front() : order.back());
    budget.spend(100 + 40 * teams + count(m_instance.units) / 4);
    for (int rank = 0; rank < teams / 2 && !budget.isSpent(); ++rank)
        improvePair(order[rank], order[teams - 1 - rank], wide, budget);
}

/// Orders the teams so that those with too little of what is wrong face those with too much.
std::vector<int> LocalSearch::teamsByPressure()
{
    std::vector<int> order = m_random.permutation(m_instance.teams());
    if (m_stalled % 2 == 1)
        return order;
    const int level = firstDifference(m_now.runningCost(), m_goal, m_level);
    std::vector<qint64> pressure(order.size());
    const int trait = level < m_instance.objective.roundLevels ? anyTraitOf(level) : -1;
    for (const int team : order) {
        const int size = m_now.sizes()[team];
        if (trait >= 0) {
            pressure[team] = m_now.tally<CountTerms>().surplus(team, trait, size);
        } else if (level < firstGoalLevel) {
            pressure[team] = size - m_instance.targets[team];
        } else if (m_level == m_spread.level || m_level == m_instance.objective.variance.level()) {
            pressure[team] = m_now.strength(team);
        }
    }
    std::ranges::stable_sort(order, {}, [&](int team) { return pressure[team]; });
    return order;
}

/// One of the level's traits by chance, or -1.
int LocalSearch::anyTraitOf(int level)
{
    const std::vector<Trait>& traits = m_instance.objective.counts.traits;
    const auto first = std::ranges::lower_bound(traits, level, {}, &Trait::level);
    const auto end = std::ranges::upper_bound(traits, level, {}, &Trait::level);
    if (first == end)
        return -1;
    return static_cast<int>(first - traits.begin()) + m_random.below(static_cast<int>(end - first));
}

void LocalSearch::placeWindow()
{
    if (m_spread.isOn() && m_level > m_spread.level)
        m_windowLow = anyWindowLow(m_now, m_goal[m_spread.level], m_random);
}

void LocalSearch::listOffers(int team, bool wide, std::vector<Offer>& offers)
{
    constexpr int mostSingles = 24;
    constexpr int mostBundles = 36;
    const std::vector<int>& members = m_now.members(team);
    const auto addTo = [&](Offer& offer, int unit) {
        if (m_instance.units[unit].pin != unpinned || offer.units.contains(unit))
            return;
        offer.units.append(unit);
        offer.people += m_instance.units[unit].size();
        offer.skill += m_spread.skills[unit];
    };
    offers.assign(1, {});
    for (int at = 0; at < qMin(count(members), mostSingles); ++at)
        addTo(offers.emplace_back(), members[count(members) > mostSingles ? m_random.below(count(members)) : at]);
    const int bundles = wide ? qMin(count(members) * (count(members) - 1) / 2, mostBundles) : 0;
    for (int made = 0; made < bundles; ++made) {
        Offer& offer = offers.emplace_back();
        const int picks = m_random.below(3) == 0 ? 3 : 2;
        for (int pick = 0; pick < picks; ++pick)
            addTo(offer, members[m_random.below(count(members))]);
    }
    m_random.shuffle(offers);
}

qint64 LocalSearch::imbalance(qint64 strengthA, qint64 strengthB) const
{
    if (!m_spread.isOn() || m_level < m_spread.level)
        return 0;
    if (m_level == m_spread.level)
        return qAbs(strengthA - strengthB);
    const qint64 high = m_windowLow + m_goal[m_spread.level];
    const auto outside = [&](qint64 strength) {
        return std::max({qint64{0}, m_windowLow - strength, strength - high});
    };
    return outside(strengthA) + outside(strengthB);
}

Cost LocalSearch::pairScore(int a, int b) const
{
    Cost score = m_now.runningCost();
    if (m_spread.isOn())
        score[m_spread.level] = imbalance(m_now.strength(a), m_now.strength(b));
    return score;
}

void LocalSearch::improvePair(int a, int b, bool wide, StepBudget& budget)
{
    listOffers(a, wide, m_offersA);
    listOffers(b, wide, m_offersB);
    const int spread = m_spread.level;
    Cost best = pairScore(a, b);
    const int unsettled = firstDifference(best, m_goal, m_level);
    const bool sizesMayChange = m_instance.sizeGoal == SizeGoal::Free || m_now.sizes() != m_instance.targets;
    const bool onlySkillCounts = m_spread.isOn() && m_level >= spread && unsettled >= spread;
    const int sizeA = m_now.sizes()[a];
    const int sizeB = m_now.sizes()[b];
    const qint64 weightA = m_spread.weight(sizeA);
    const qint64 weightB = m_spread.weight(sizeB);
    std::pair<const Offer*, const Offer*> chosen;
    for (const Offer& out : m_offersA) {
        for (const Offer& in : m_offersB) {
            const int gain = in.people - out.people;
            if (gain == 0 && out.people == 0)
                continue;
            if (gain != 0 && (!sizesMayChange || sizeA + gain < 1 || sizeB - gain < 1))
                continue;
            if (onlySkillCounts && gain == 0) {
                const qint64 skill = in.skill - out.skill;
                const qint64 after = imbalance((m_now.total(a) + skill) * weightA, (m_now.total(b) - skill) * weightB);
                if (after > best[spread] || (after == best[spread] && m_level == spread && chosen.first != nullptr))
                    continue;
            }
            m_now.exchange(out.units, a, in.units, b);
            const Cost score = pairScore(a, b);
            // The first exchange may also leave things as they are, which lets the search cross a plateau.
            const bool isWanted =
                chosen.first != nullptr ? isBetter(score, best, m_level) : !isBetter(best, score, m_level);
            if (isWanted) {
                best = score;
                chosen = {&out, &in};
            }
            m_now.exchange(out.units, b, in.units, a);
        }
    }
    if (chosen.first != nullptr)
        m_now.exchange(chosen.first->units, a, chosen.second->units, b);
    budget.spend(count(m_offersA) * count(m_offersB) + 12 * (count(m_offersA) + count(m_offersB)) +
                 2 * m_now.takeSteps());
}

void LocalSearch::shake()
{
    const int units = count(m_instance.units);
    for (int swaps = 2 + m_random.below(3); swaps > 0; --swaps) {
        const int first = m_random.below(units);
        const int second = m_random.below(units);
        if (m_instance.units[first].pin == unpinned && m_instance.units[second].pin == unpinned)
            m_now.exchange({first}, m_now.teamOf()[first], {second}, m_now.teamOf()[second]);
    }
}

qint64 anyWindowLow(const IncrementalCost& split, qint64 spread, Random& random)
{
    const auto [weakest, strongest] = split.strengthRange();
    const qint64 lowest = strongest - spread;
    return std::array{lowest, weakest, lowest + (weakest - lowest) / 2}.at(random.below(3));
}

} // namespace fairteams
