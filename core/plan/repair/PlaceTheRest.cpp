#include "core/plan/repair/PlaceTheRest.h"

#include "core/model/LockedTeams.h"
#include "core/plan/repair/Adjust.h"
#include "core/plan/repair/MoveEvaluator.h"
#include <algorithm>
#include <limits>
#include <numeric>
#include <set>

namespace fairteams {
namespace {

/// Steps for one round, each of which prices one move. A class has its best seats after a tenth of them.
constexpr qint64 improvingSteps = 400'000;
/// Enough for all ways to seat 12 people in three teams, or 10 in five.
constexpr qint64 listingSteps = 600'000;
constexpr double mostWaysToList = 2e7;
constexpr int mostIdleKicks = 40;

/// Looks for the best teams for some people of a split, who all have one to start with.
class SeatSearch
{
public:
    /// `places` has the team of each of the `free`.
    SeatSearch(const RoundProblem& problem, const Split& fixed, const People& free, const std::vector<int>& places,
               const Progress& progress)
        : m_evaluator(problem, fixed, free)
        , m_first(count(m_evaluator.people()) - count(free))
        , m_free(count(free))
        , m_progress(progress)
        , m_locked(lockedTeams(fixed, problem.rules))
    {
        for (int at = 0; at < m_free; ++at)
            take({{m_first + at, places[at]}});
        m_start = places;
        m_best = places;
        m_bestCost = m_cost;
    }

    /// Moves and swaps while that helps, and then tries again from a little way off.
    void improve(Random& random)
    {
        m_stepsLeft = improvingSteps;
        for (int idle = 0; idle < mostIdleKicks && mayGoOn(); ++idle) {
            bool improved = true;
            while (improved)
                improved = sweep();
            if (keepIfBest())
                idle = 0;
            moveTo(m_best);
            for (int kick = 0; kick < 3; ++kick)
                take(swapOf(m_first + random.below(m_free), m_first + random.below(m_free)));
        }
        moveTo(m_best);
    }

    /// Tries every way, if there are few.
    void listAll()
    {
        double ways = 1;
        for (int at = 0; at < m_free && ways <= mostWaysToList; ++at)
            ways *= m_evaluator.teams();
        if (ways > mostWaysToList)
            return;

        m_stepsLeft = listingSteps;
        m_mostExcess = mostUsefulExcess();
        moveTo(std::vector(m_free, noPlace));
        listFrom(m_first);
    }

    /// The best seats, less those that break a rule.
    std::vector<int> legalSeats()
    {
        moveTo(std::vector(m_free, noPlace));
        std::vector<int> seats = m_best;
        for (int at = 0; at < m_free; ++at) {
            if (m_evaluator.consider({{m_first + at, seats[at]}}).isLegal())
                take({{m_first + at, seats[at]}});
            else
                seats[at] = noPlace;
        }
        return seats;
    }

private:
    using Steps = MoveEvaluator::Steps;

    bool mayGoOn() const { return m_stepsLeft > 0 && !m_progress.stop; }
    bool isBelow(const Cost& a, const Cost& b) const { return isBetter(a, b, m_evaluator.objective().lastLevel()); }
    /// A locked team takes only someone who had no other first seat.
    bool mayJoin(int person, int team) const { return !m_locked[team] || m_start[person - m_first] == team; }

    /// No steps where a lock forbids it.
    Steps swapOf(int a, int b) const
    {
        if (!mayJoin(a, m_evaluator.placeOf(b)) || !mayJoin(b, m_evaluator.placeOf(a)))
            return {};
        return {{a, m_evaluator.placeOf(b)}, {b, m_evaluator.placeOf(a)}};
    }

    /// Its first level counts the rules that the free people break.
    Cost costAfter(const Steps& steps)
    {
        --m_stepsLeft;
        Cost cost = m_evaluator.consider(steps).cost;
        cost[conflictLevel] += m_cost.isEmpty() ? 0 : m_cost[conflictLevel];
        return cost;
    }

    void take(const Steps& steps)
    {
        m_cost = costAfter(steps);
        m_evaluator.apply(steps);
    }

    bool takeIfBetter(const Steps& steps)
    {
        const bool better = isBelow(costAfter(steps), m_cost);
        if (better)
            take(steps);
        return better;
    }

    void moveTo(const std::vector<int>& places)
    {
        for (int at = 0; at < m_free; ++at) {
            if (m_evaluator.placeOf(m_first + at) != places[at])
                take({{m_first + at, places[at]}});
        }
    }

    bool keepIfBest()
    {
        if (!isBelow(m_cost, m_bestCost))
            return false;
        m_bestCost = m_cost;
        for (int at = 0; at < m_free; ++at)
            m_best[at] = m_evaluator.placeOf(m_first + at);
        return true;
    }

    /// In a crowd the steps may not last for everyone, so those who stand out come first.
    bool sweep()
    {
        std::vector<int> people(m_free);
        std::iota(people.begin(), people.end(), m_first);
        std::stable_partition(people.begin(), people.end(),
                              [this](int person) { return m_evaluator.standsOut(person); });

        bool improved = false;
        for (int at = 0; at < m_free && mayGoOn(); ++at) {
            const int person = people[at];
            for (int team = 0; team < m_evaluator.teams(); ++team) {
                if (team != m_evaluator.placeOf(person) && mayJoin(person, team))
                    improved |= takeIfBetter({{person, team}});
            }
            for (int later = at + 1; later < m_free; ++later) {
                if (m_evaluator.placeOf(people[later]) != m_evaluator.placeOf(person))
                    improved |= takeIfBetter(swapOf(person, people[later]));
            }
        }
        return improved;
    }

    /// If the best seats keep the rules and fill the smallest teams, seats that fill a team further are worse.
    int mostUsefulExcess() const
    {
        int smallest = m_evaluator.excess(0);
        for (int team = 0; team < m_evaluator.teams(); ++team)
            smallest = std::min(smallest, m_evaluator.excess(team));
        const bool level =
            std::ranges::all_of(m_best, [&](int team) { return m_evaluator.excess(team) <= smallest + 1; });
        const bool binding = level && m_bestCost[conflictLevel] == 0 && m_evaluator.hasSizes();
        return binding ? smallest + 1 : std::numeric_limits<int>::max();
    }

    void listFrom(int person)
    {
        if (person == m_first + m_free) {
            keepIfBest();
            return;
        }
        for (int team = 0; team < m_evaluator.teams() && mayGoOn(); ++team) {
            if (m_evaluator.excess(team) >= m_mostExcess || !mayJoin(person, team))
                continue;
            take({{person, team}});
            listFrom(person + 1);
            take({{person, noPlace}});
        }
    }

    MoveEvaluator m_evaluator;
    int m_first; ///< The free people come last.
    int m_free;
    const Progress& m_progress;
    std::vector<bool> m_locked; ///< By team.
    std::vector<int> m_start;
    Cost m_cost;
    std::vector<int> m_best;
    Cost m_bestCost;
    qint64 m_stepsLeft = 0;
    int m_mostExcess = 0;
};

} // namespace

Split placeTheRest(const RoundProblem& problem, Split split, Random& random, const Progress& progress)
{
    People waiting = unplaced(split, problem.roster);
    if (waiting.empty() || split.teams.empty())
        return split;
    random.shuffle(waiting);

    // One after the other, they find a first seat, or the bench where the teams are full.
    const Split first = seatLatecomers(problem, split, waiting, random);
    People free;
    std::vector<int> places;
    for (const PersonId id : waiting) {
        const int place = first.placeOf(id);
        if (place == benchPlace) {
            split.move(id, benchPlace);
            continue;
        }
        free.push_back(id);
        places.push_back(place == noPlace ? random.below(count(split.teams)) : place);
    }
    if (free.empty())
        return split;

    SeatSearch search(problem, attending(split, RosterIndex(problem.roster)), free, places, progress);
    search.improve(random);
    search.listAll();
    places = search.legalSeats();
    for (int at = 0; at < count(free); ++at)
        split.move(free[at], places[at]);
    return split;
}

Seated placeTheRest(ActivityView data, Random& random, const Progress& progress)
{
    std::set<PersonId> seated;
    for (int round = 0; round < count(data.plan.rounds); ++round) {
        Split& split = data.plan.rounds[round];
        const People waiting = unplaced(split, data.roster);
        if (split.played || waiting.empty())
            continue;
        split = placeTheRest(problemFor(data, round), split, random, progress);
        std::ranges::copy_if(waiting, std::inserter(seated, seated.end()),
                             [&](PersonId id) { return split.placeOf(id) != noPlace; });
    }
    return {std::move(data.plan), {seated.begin(), seated.end()}};
}

} // namespace fairteams
