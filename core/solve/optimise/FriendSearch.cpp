#include "core/solve/optimise/FriendSearch.h"

#include "core/solve/Acceptance.h"

namespace fairteams {

bool FriendSearch::suits(const Instance& instance, int level)
{
    return level == instance.objective.friends.level && instance.sizeGoal != SizeGoal::Free;
}

FriendSearch::FriendSearch(const Instance& instance, const std::vector<int>& teamOf, const Cost& goal, Random& random)
    : m_instance(instance)
    , m_term(instance.objective.friends)
    , m_now(instance, teamOf)
    , m_sizes(m_now.sizes())
    , m_goal(goal)
    , m_random(random)
{
}

bool FriendSearch::run(Candidate& best, StepBudget& budget)
{
    // Tuned on year groups of 240 to 1,500 with two wishes each, in teams of 6 and of 30.
    constexpr int stages = 40;
    double temperature = 0.35;
    constexpr double cooling = 0.965;
    double sizePrice = 0.2 * m_instance.teams() / count(m_instance.people);
    constexpr double rising = 1.09;

    m_now.assign(best.teamOf);
    m_imbalance = 0;
    m_misfits = 0;
    const qint64 steps = budget.left();
    for (int stage = 1; stage <= stages && best.cost[m_term.level] > m_goal[m_term.level]; ++stage) {
        cool(temperature, sizePrice, steps / stages * (stages - stage), best, budget);
        temperature *= cooling;
        sizePrice *= rising;
    }
    restoreSizes(budget);
    Q_ASSERT(m_now.isTrue());
    keepIfBetter(best);
    return best.cost[m_term.level] <= m_goal[m_term.level];
}

int FriendSearch::imbalanceChange(int unit, int team) const
{
    const int people = m_instance.units[unit].size();
    return 2 * people * (excessOf(team) - excessOf(m_now.teamOf()[unit]) + people);
}

/// A unit and a team for it.
std::pair<int, int> FriendSearch::propose()
{
    const int way = m_random.below(16);
    if (way == 0)
        return {m_random.below(count(m_instance.units)), m_random.below(m_instance.teams())};
    const FriendTerm::Wanted& wish = m_term.wishes[m_random.below(count(m_term.wishes))];
    const int wanted = wish.friends.empty() ? wish.unit : anyOf(wish.friends);
    return way % 2 == 0 ? std::pair(wish.unit, m_now.teamOf()[wanted]) : std::pair(wanted, m_now.teamOf()[wish.unit]);
}

/// False, and nothing changes, if the move would pass the ceiling of a rule or an earlier goal.
bool FriendSearch::move(int unit, int team)
{
    const int home = m_now.teamOf()[unit];
    const PlacesTerm& places = m_instance.objective.places;
    const auto misfits = [&] {
        return places.misfit(home, m_now.sizes()[home]) + places.misfit(team, m_now.sizes()[team]);
    };
    const int imbalance = imbalanceChange(unit, team);
    const qint64 others = m_misfits - misfits();
    m_now.move(unit, team);
    const Cost& cost = m_now.runningCost();
    if (cost[conflictLevel] - others - misfits() > m_goal[conflictLevel] ||
        !std::equal(cost.begin() + firstGoalLevel, cost.begin() + m_term.level, m_goal.begin() + firstGoalLevel,
                    std::less_equal())) {
        m_now.move(unit, home);
        return false;
    }
    m_misfits = others + misfits();
    m_imbalance += imbalance;
    return true;
}

void FriendSearch::cool(double temperature, double sizePrice, qint64 end, Candidate& best, StepBudget& budget)
{
    constexpr int batch = 64;
    constexpr int stepsATry = 8;
    while (budget.left() > end && !budget.isSpent() && best.cost[m_term.level] > m_goal[m_term.level]) {
        for (int tries = 0; tries < batch; ++tries) {
            const auto [unit, team] = propose();
            if (team == m_now.teamOf()[unit] || m_instance.units[unit].pin != unpinned)
                continue;
            const double rise =
                m_now.tally<FriendTerm>().changeOfMove(unit, team) + sizePrice * imbalanceChange(unit, team);
            if ((rise <= 0 || rise < temperature * riseAllowed(m_random)) && move(unit, team))
                keepIfBetter(best);
        }
        budget.spend(batch * stepsATry + m_now.takeSteps());
    }
}

void FriendSearch::restoreSizes(StepBudget& budget)
{
    for (int team = 0; team < m_instance.teams(); ++team) {
        while (excessOf(team) > 0) {
            if (budget.isOverrun() || !shrink(team, budget))
                return;
        }
    }
}

/// Sends the member who is missed least to a team that is too small.
bool FriendSearch::shrink(int team, StepBudget& budget)
{
    std::vector<std::array<int, 3>> moves;
    for (int other = 0; other < m_instance.teams(); ++other) {
        if (excessOf(other) >= 0)
            continue;
        for (const int unit : m_now.members(team)) {
            if (m_instance.units[unit].pin == unpinned && imbalanceChange(unit, other) < 0)
                moves.push_back({m_now.tally<FriendTerm>().changeOfMove(unit, other), unit, other});
        }
    }
    budget.spend(m_instance.teams() + 10 * count(moves));
    std::ranges::sort(moves);
    for (const auto& [change, unit, other] : moves) {
        if (move(unit, other))
            return true;
    }
    return false;
}

void FriendSearch::keepIfBetter(Candidate& best)
{
    if (m_imbalance == 0 && isBetter(m_now.runningCost(), best.cost, m_term.level))
        best = {m_now.teamOf(), m_now.cost()};
}

} // namespace fairteams
