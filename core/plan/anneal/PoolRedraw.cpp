#include "core/plan/anneal/PoolRedraw.h"

#include "core/plan/anneal/PairPrices.h"
#include "core/solve/optimise/CoverSearch.h"
#include "core/solve/optimise/GoalSearch.h"
#include "core/solve/optimise/PoolSearch.h"
#include <bit>

namespace fairteams {

namespace {

/// A meeting costs so much, which leaves room below it for chance to break ties.
constexpr int meeting = 256;

/// None for a round with stations or opponents, of which a pool's teams know nothing.
std::shared_ptr<CoverSearch> searchFor(const DraftRound& round, const PlanProblem& problem, StepBudget& budget)
{
    constexpr int mostTeams = 10'000;
    const Instance& instance = *round.instance;
    const int lastLevel = instance.objective.lastLevel();
    const bool isTight = instance.objective.spread.isOn() || GoalSearch::suits(instance, lastLevel);
    if (!isTight || problem.activities[round.activity].stations || !round.opponents.empty() ||
        !TeamPool::canList(instance, lastLevel))
        return nullptr;
    std::optional<TeamPool> pool = budget.lend(4 * budgets::covers, [&](StepBudget& part) {
        return listTeams(instance, instance.sizesOf(round.teamOf), round.ceilings, lastLevel, mostTeams, part);
    });
    return pool ? std::make_shared<CoverSearch>(instance, std::move(*pool)) : nullptr;
}

/// The meetings that a team's people have had in the other rounds.
int meetingsAmong(UnitSet units, const Instance& instance, const std::vector<int>& positions, const PairPrices& prices)
{
    QVarLengthArray<int, 16> people;
    int meetings = 0;
    for (; units != 0; units &= units - 1) {
        const int mates = count(people);
        for (const int member : instance.units[std::countr_zero(units)].people) {
            people.append(positions[member]);
            for (int mate = 0; mate < mates; ++mate)
                meetings += prices.price(people.back(), people[mate]) / PairPrices::meetingPrice;
        }
    }
    return meetings;
}

qint64 meetingsIn(const Round& round, const std::vector<int>& positions, const PairPrices& prices)
{
    qint64 meetings = 0;
    for (const UnitSet team : unitSetsOf(round.teamOf, round.instance->teams()))
        meetings += meetingsAmong(team, *round.instance, positions, prices);
    return meetings;
}

/// What the teams of a pool cost, and those that a withdrawn round has.
struct MeetingPrices {
    std::vector<qint64> teams;
    qint64 own = 0;

    MeetingPrices(const CoverSearch& search, const Round& round, const std::vector<int>& positions,
                  const PairPrices& prices)
    {
        const Instance& instance = *round.instance;
        teams.reserve(search.poolSize());
        for (int team = 0; team < search.poolSize(); ++team)
            teams.push_back(meeting * meetingsAmong(search.unitsOf(team), instance, positions, prices));
        own = meeting * meetingsIn(round, positions, prices);
    }
};

void redraw(Round& round, CoverSearch& search, MeetingPrices prices, Random& random, StepBudget& budget)
{
    const int teams = round.instance->teams();
    qint64 most = prices.own + meeting - 1;
    while (random.below(100) < 30)
        most += meeting;
    const UnitSet banned = unitSetsOf(round.teamOf, teams)[random.below(teams)];
    for (int team = 0; team < search.poolSize(); ++team)
        prices.teams[team] += search.unitsOf(team) == banned ? most + 1 : random.below(meeting / teams);
    budget.spend(15 * search.poolSize());
    if (budget.lend(budgets::covers, [&](StepBudget& part) { return search.findCheapest(prices.teams, most, part); }))
        round.teamOf = search.teamOf(search.found(), random);
}

/// Lets a round go by the units and the pool of another, if it has the same people and is no better.
bool joinPoolOf(const DraftRound& leader, DraftRound& round)
{
    if (leader.activity != round.activity || setsAside(leader) || setsAside(round) || isOneOfAKind(leader) ||
        isOneOfAKind(round) || !isWithin(leader.ceilings, round.ceilings))
        return false;
    std::vector<int> teamOf = teamsIn(toSplit(*round.instance, round.teamOf), leader);
    if (!keepsCeilings(leader, teamOf) || leader.instance->sizesOf(teamOf) != leader.instance->sizesOf(leader.teamOf))
        return false;
    round = leader;
    round.teamOf = std::move(teamOf);
    return true;
}

/// The pool with the meetings as one more account, whose ceiling is the last and is what the round has.
TeamPool withMeetings(const TeamPool& listed, const MeetingPrices& meetings)
{
    TeamPool pool = listed;
    pool.accounts.push_back({count(pool.ceilings)});
    pool.ceilings.append(meetings.own / meeting);
    pool.costs.clear();
    const int accounts = count(listed.accounts);
    for (qsizetype team = 0; team < count(pool.teams); ++team) {
        std::copy_n(listed.costs.begin() + team * accounts, accounts, std::back_inserter(pool.costs));
        pool.costs.push_back(meetings.teams[team] / meeting);
    }
    return pool;
}

/// Lowers one ceiling of the pool for as long as a split is found, or down to `least`. `own` gives the round's cost
/// there.
template <typename Own>
void lower(TeamPool& pool, int level, qint64 least, Own own, Round& round, Random& random, StepBudget& budget)
{
    PoolPrices prices(count(round.teamOf));
    // A round that has no room left is the usual case, and one search shows it. Every other search halves the range.
    for (bool halves = false; least < own() && !budget.isSpent(); halves = !halves) {
        pool.ceilings[level] = halves ? least + (own() - 1 - least) / 2 : own() - 1;
        if (budget.lend(budget.left() / 2, [&](StepBudget& part) {
                return findCover(*round.instance, pool, prices, round.teamOf, random, part);
            }) != Answer::Found)
            least = pool.ceilings[level] + 1;
    }
    pool.ceilings[level] = own();
}

/// With no other round to make way, the fewest meetings can be searched for exactly.
void redrawAlone(DraftRound& round, const CoverSearch& search, PairPrices& prices, qint64 goal, Random& random,
                 StepBudget& budget)
{
    prices.withdraw(0, round);
    TeamPool pool = withMeetings(search.pool(), MeetingPrices(search, round, prices.positionsIn(0), prices));
    const auto own = [&] { return meetingsIn(round, prices.positionsIn(0), prices); };
    lower(pool, count(pool.ceilings) - 1, goal, own, round, random, budget);
}

} // namespace

Draft redrawFromPool(const Draft& draft, const PlanProblem& problem, qint64 goal, Random& random, StepBudget& budget)
{
    Draft now = draft;
    std::vector<std::shared_ptr<CoverSearch>> searches;
    std::vector<int> listed;
    qint64 patience = 0;
    for (int round = 0, leader = 0; round < count(now); ++round) {
        if (round == 0 || !joinPoolOf(now[leader], now[round]))
            leader = round;
        searches.push_back(leader == round ? searchFor(now[round], problem, budget) : searches[leader]);
        if (searches.back()) {
            listed.push_back(round);
            // A small pool has soon shown all that it has.
            patience += 16 * searches.back()->poolSize();
        }
    }
    if (listed.empty())
        return {};

    PairPrices prices(problem, now);
    if (count(now) == 1) {
        redrawAlone(now.front(), *searches.front(), prices, goal, random, budget);
        return now;
    }
    Draft best = now;
    qint64 inVain = 0;
    for (Score score = prices.score(); score.repeats > goal && !budget.isSpent() && inVain < patience; ++inVain) {
        const int round = listed[random.below(count(listed))];
        prices.withdraw(round, now[round]);
        redraw(now[round], *searches[round],
               MeetingPrices(*searches[round], now[round], prices.positionsIn(round), prices), random, budget);
        prices.enter(round, now[round]);
        if (prices.score() < score) {
            score = prices.score();
            best = now;
            inVain = 0;
        }
    }
    return best;
}

void levelFromPool(Draft& draft, const PlanProblem& problem, Random& random, StepBudget& budget)
{
    std::optional<PairPrices> prices;
    for (int at = 0; at < count(draft); ++at) {
        DraftRound& round = draft[at];
        const std::optional<Cost> best = round.best;
        const std::shared_ptr<CoverSearch> search = best ? searchFor(round, problem, budget) : nullptr;
        if (!best || !search)
            continue;
        if (!prices)
            prices.emplace(problem, draft);
        prices->withdraw(at, round);
        TeamPool pool = withMeetings(search->pool(), MeetingPrices(*search, round, prices->positionsIn(at), *prices));
        for (int level = firstGoalLevel; level < count(*best); ++level) {
            const auto own = [&] { return IncrementalCost(*round.instance, round.teamOf).cost()[level]; };
            if (!round.instance->objective.lines[level].hasBoundedAllowance())
                continue;
            budget.lend(budget.left() / (count(draft) - at + 1), [&](StepBudget& part) {
                lower(pool, level, (*best)[level], own, round, random, part);
                return true;
            });
        }
        prices->enter(at, round);
    }
}

} // namespace fairteams
