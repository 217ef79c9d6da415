#include "core/plan/anneal/PoolRedraw.h"

#include "core/solve/optimise/CoverSearch.h"

#include <algorithm>
#include <bit>

namespace fairteams {

namespace {

class PoolRedraw
{
public:
    PoolRedraw(Draft draft, const RoundProblem& problem, TeamPool pool, Random& random)
        : m_draft(std::move(draft))
        , m_instance(*m_draft.front().instance)
        , m_search(m_instance, std::move(pool))
        , m_prices(problem, m_draft)
        , m_random(random)
    {
    }

    Draft run(StepBudget& budget)
    {
        const qint64 goal = leastCostOf(m_draft);
        Draft best = m_draft;
        // A small pool has soon shown all that it has.
        const int patience = 16 * m_search.poolSize() * count(m_draft);
        int inVain = 0;
        for (Score score = m_prices.score(); score.repeats > goal && !budget.isSpent() && inVain < patience; ++inVain) {
            const int round = m_random.below(count(m_draft));
            m_prices.withdraw(round, m_draft[round]);
            redraw(m_draft[round].teamOf, budget);
            m_prices.enter(round, m_draft[round]);
            if (m_prices.score() < score) {
                score = m_prices.score();
                best = m_draft;
                inVain = 0;
            }
        }
        return best;
    }

private:
    /// A meeting costs so much, which leaves room below it for chance to break ties.
    static constexpr int meeting = 256;

    int meetingsAmong(UnitSet units) const
    {
        QVarLengthArray<int, 16> people;
        int meetings = 0;
        for (; units != 0; units &= units - 1) {
            const int mates = count(people);
            for (const int member : m_instance.units[std::countr_zero(units)].people) {
                people.append(m_prices.positionsIn(0)[member]);
                for (int mate = 0; mate < mates; ++mate)
                    meetings += m_prices.price(people.back(), people[mate]) / PairPrices::meetingPrice;
            }
        }
        return meetings;
    }

    void redraw(std::vector<int>& teamOf, StepBudget& budget)
    {
        const std::vector<UnitSet> teams = unitSetsOf(teamOf, m_instance.teams());
        qint64 most = meeting - 1;
        for (const UnitSet team : teams)
            most += meeting * meetingsAmong(team);
        while (m_random.below(100) < 30)
            most += meeting;
        const UnitSet banned = teams[m_random.below(count(teams))];
        std::vector<qint64> prices(m_search.poolSize());
        for (int team = 0; team < count(prices); ++team) {
            const UnitSet units = m_search.unitsOf(team);
            prices[team] =
                units == banned ? most + 1 : meeting * meetingsAmong(units) + m_random.below(meeting / count(teams));
        }
        budget.spend(15 * count(prices));
        if (budget.lend(budgets::covers, [&](StepBudget& part) { return m_search.findCheapest(prices, most, part); }))
            teamOf = m_search.teamOf(m_search.found(), m_random);
    }

    Draft m_draft;
    const Instance& m_instance;
    CoverSearch m_search;
    PairPrices m_prices;
    Random& m_random;
};

} // namespace

Draft redrawFromPool(const Draft& draft, const RoundProblem& problem, Random& random, const Progress& progress)
{
    constexpr int mostTeams = 5'000;
    const Round& first = draft.front();
    const Instance& instance = *first.instance;
    const int lastLevel = instance.objective.lastLevel();
    if (!instance.objective.spread.isOn() || problem.hasStations() || std::ranges::any_of(draft, setsAside) ||
        !TeamPool::canList(instance, lastLevel))
        return {};
    StepBudget budget(budgets::poolRedraw, progress);
    std::optional<TeamPool> pool = budget.lend(4 * budgets::covers, [&](StepBudget& part) {
        return listTeams(instance, instance.sizesOf(first.teamOf), first.ceilings, lastLevel, mostTeams, part);
    });
    if (!pool)
        return {};
    // The pool's units are those of the first round.
    Draft alike(draft.size(), first);
    for (int round = 1; round < count(draft); ++round) {
        if (std::vector<int> teamOf = teamsIn(splitOf(draft[round]), first); keepsCeilings(first, teamOf))
            alike[round].teamOf = std::move(teamOf);
    }
    return PoolRedraw(std::move(alike), problem, std::move(*pool), random).run(budget);
}

} // namespace fairteams
