#include "core/plan/repair/RoundMender.h"

#include "core/solve/StepBudget.h"

#include "core/model/LockedTeams.h"
#include <algorithm>
#include <map>

namespace fairteams {

RoundMender::RoundMender(const RoundProblem& problem, const Split& split, const People& newcomers,
                         const OtherRounds& others)
    : m_evaluator(problem, split, newcomers)
    , m_graph(buildRuleGraph(count(m_evaluator.people()), m_evaluator.constraints()))
    , m_people(count(m_evaluator.people()))
    , m_firstNewcomer(m_people - count(newcomers))
    , m_keepsSizes(problem.mode() != Mode::Random && problem.topics.isEmpty())
    , m_keepsValues(problem.options.has(GoalKind::Same))
    , m_lockedTeams(lockedTeams(split, problem.rules))
{
    if (m_keepsSizes && problem.options.by == SplitBy::TeamSize && problem.options.benchesLeftovers())
        m_fullSize = problem.options.teamSize;
    std::unordered_map<PersonId, int> turns;
    for (const Split& other : std::span(problem.earlier).last(problem.planRounds)) {
        for (const PersonId id : other.bench)
            ++turns[id];
    }
    for (const PersonId id : m_evaluator.people()) {
        m_changed.push_back(count(m_changed) >= m_firstNewcomer || others.changed.contains(id));
        m_benchTurns.push_back(turns.contains(id) ? turns[id] : 0);
        m_crowded.push_back(others.crowded.contains(id) ? others.crowded.at(id) : 0);
    }
}

void RoundMender::seatNewcomers(bool othersMayMove, Random& random)
{
    Constraints holding = m_evaluator.constraints();
    std::erase_if(holding, [&](const Constraint& each) { return m_evaluator.isBroken(each); });
    if (othersMayMove && m_keepsValues)
        mendSameValues();
    for (int person = m_firstNewcomer; person < m_people; ++person)
        seat(person, othersMayMove, random);
    if (othersMayMove)
        mendRules();
    for (const Constraint& constraint : holding) {
        for (int at = count(constraint.people) - 1;
             at >= 0 && constraint.people[at] >= m_firstNewcomer && m_evaluator.isBroken(constraint); --at)
            m_evaluator.apply({{constraint.people[at], noPlace}});
    }
}

void RoundMender::evenOut(bool mayBench)
{
    if (!m_keepsSizes)
        return;
    bool moved = true;
    while (moved) {
        moved = fillFromBench();
        if (!moved)
            moved = evenOutOnce();
        if (!moved && mayBench)
            moved = benchOneTooMany();
    }
}

void RoundMender::shareBench()
{
    for (int newcomer = m_firstNewcomer; newcomer < m_people; ++newcomer) {
        if (placeOf(newcomer) != benchPlace)
            continue;
        Choice choice;
        for (int person = 0; person < m_people; ++person) {
            if (placeOf(person) >= 0 && m_benchTurns[person] < m_benchTurns[newcomer])
                offerIfLegal(choice, {{person, benchPlace}, {newcomer, placeOf(person)}});
        }
        take(choice);
    }
}

Split RoundMender::split() const
{
    Split mended{std::vector<People>(m_evaluator.teams()), {}};
    for (int person = 0; person < m_people; ++person) {
        const PersonId id = m_evaluator.people()[person];
        if (const int place = placeOf(person); place == benchPlace)
            mended.bench.push_back(id);
        else if (place != noPlace)
            mended.teams[place].push_back(id);
    }
    return mended;
}

/// The person goes to the place, and so do those beside them whom rules keep with them.
RoundMender::Steps RoundMender::withMates(int person, int place) const
{
    Steps steps;
    for (const int mate : m_graph.units[m_graph.unitOf[person]].people) {
        if (placeOf(mate) == placeOf(person))
            steps.append({mate, place});
    }
    return steps;
}

/// Ranks by the cost of a draw, with the bench's turns and then the slips to print again put in after the leaders.
void RoundMender::offer(Choice& choice, const Steps& steps, Cost cost) const
{
    const auto [person, place] = steps.front();
    int turns = 0;
    if (place == benchPlace)
        turns = m_benchTurns[person];
    else if (placeOf(person) < 0)
        turns = -m_benchTurns[person];
    const int newSlips = m_changed[person] ? 0 : count(steps);
    const int crowding = m_changed[person] ? 0 : -m_crowded[person];
    int level = m_evaluator.objective().levelOf(LineId::Leaders);
    for (const int value : {turns, newSlips, crowding})
        cost.insert(++level, value);
    if (choice.steps.isEmpty() || isBetter(cost, choice.rank, count(cost) - 1))
        choice = {steps, cost};
}

void RoundMender::offerIfLegal(Choice& choice, const Steps& steps)
{
    if (const MoveEvaluator::Outcome outcome = m_evaluator.consider(steps); outcome.isLegal())
        offer(choice, steps, outcome.cost);
}

bool RoundMender::take(const Choice& choice)
{
    m_evaluator.apply(choice.steps);
    for (const MoveEvaluator::Step& step : choice.steps)
        m_changed[step.person] = true;
    return !choice.steps.isEmpty();
}

void RoundMender::seat(int person, bool mayBreakRules, Random& random)
{
    if (placeOf(person) != noPlace)
        return;
    std::vector<int> places = random.permutation(m_evaluator.teams());
    // A crowd has many teams that are equally good, so there the search ends with some of the smallest.
    int legalLeft = m_keepsSizes ? qMax(1, 500'000 / m_people) : count(places) + 1;
    if (legalLeft < count(places))
        std::ranges::stable_sort(places, {}, [&](int team) { return m_evaluator.excess(team); });
    if (m_fullSize)
        places.insert(places.begin(), benchPlace);
    // Joining a mate is right even beside a rival: when the rival leaves, the sizes are mended too.
    if (const int mate = m_graph.units[m_graph.unitOf[person]].people.front(); placeOf(mate) != noPlace)
        places = {placeOf(mate)};
    Choice choice;
    for (const int place : places) {
        const Steps steps = withMates(person, place);
        MoveEvaluator::Outcome outcome = m_evaluator.consider(steps);
        // After the rules: a team with room, then the bench, then a team that is full or locked.
        int rank = 1;
        if (place != benchPlace)
            rank = hasRoom(place, count(steps)) && !m_lockedTeams[place] ? 0 : 2;
        outcome.cost[conflictLevel] = 3 * outcome.cost[conflictLevel] + rank;
        if (outcome.isLegal() || (mayBreakRules && !outcome.breaksRequirement))
            offer(choice, steps, outcome.cost);
        if (!outcome.isLegal())
            continue;
        if (--legalLeft < 0)
            break;
    }
    take(choice);
}

/// Whoever has changed department goes to a team of their new one.
void RoundMender::mendSameValues()
{
    for (int person = 0; person < m_firstNewcomer && !m_evaluator.meetsRequirements(); ++person) {
        if (placeOf(person) < 0)
            continue;
        // Only those go who differ from most of their team.
        const qint64 differing = -m_evaluator.consider(withMates(person, noPlace)).cost[conflictLevel];
        if (differing == 0 || 2 * differing < m_evaluator.sizeOf(placeOf(person)))
            continue;
        Choice choice;
        for (int team = 0; team < m_evaluator.teams(); ++team) {
            const Steps steps = withMates(person, team);
            if (const MoveEvaluator::Outcome outcome = m_evaluator.consider(steps);
                outcome.isLegal() && outcome.cost[conflictLevel] < 0)
                offer(choice, steps, outcome.cost);
        }
        take(choice);
    }
}

void RoundMender::mendRules()
{
    qint64 stepsLeft = budgets::mendingRules;
    for (const Constraint& constraint : m_evaluator.constraints()) {
        // Three who must be apart and share a team take two moves.
        for (int moves = 1; moves < qMax(2, count(constraint.people)) && m_evaluator.isBroken(constraint); ++moves) {
            if (!take(moveToMend(constraint, stepsLeft)))
                break;
        }
    }
}

RoundMender::Choice RoundMender::moveToMend(const Constraint& constraint, qint64& stepsLeft)
{
    const auto membersIn = [&](int place) {
        return std::ranges::count(constraint.people, place, [this](int person) { return placeOf(person); });
    };
    Choice choice;
    for (const int person : constraint.people) {
        if (placeOf(person) == noPlace || stepsLeft <= 0)
            continue;
        const bool isWithRival =
            constraint.kind == RuleKind::Apart && placeOf(person) >= 0 && membersIn(placeOf(person)) > 1;
        for (int place = m_fullSize ? benchPlace : 0; place < m_evaluator.teams() && stepsLeft > 0; ++place) {
            const Steps steps = withMates(person, place);
            stepsLeft -= count(steps) + 2 * count(constraint.people);
            const MoveEvaluator::Outcome outcome = m_evaluator.consider(steps);
            if (outcome.isLegal() && (outcome.cost[conflictLevel] < 0 || (isWithRival && membersIn(place) == 0)))
                offer(choice, steps, outcome.cost);
        }
    }
    return choice;
}

bool RoundMender::fillFromBench()
{
    if (!m_fullSize)
        return false;
    Choice choice;
    for (int person = 0; person < m_people; ++person) {
        if (placeOf(person) != benchPlace)
            continue;
        for (int team = 0; team < m_evaluator.teams(); ++team) {
            if (const Steps steps = withMates(person, team); hasRoom(team, count(steps)))
                offerIfLegal(choice, steps);
        }
    }
    return take(choice);
}

/// Moves someone from the largest teams that can give to the smallest that can take.
bool RoundMender::evenOutOnce()
{
    std::map<int, std::vector<int>> teamsByExcess;
    for (int team = 0; team < m_evaluator.teams(); ++team) {
        if (!m_lockedTeams[team])
            teamsByExcess[m_evaluator.excess(team)].push_back(team);
    }
    // A crowd needs many moves and has many that are equally good. Those whose slips change anyway come first.
    const int mostTried = 2'000'000 / m_people;
    for (auto giving = teamsByExcess.rbegin(); giving != teamsByExcess.rend(); ++giving) {
        std::vector<int> people;
        for (int person = 0; person < m_people; ++person) {
            if (placeOf(person) >= 0 && m_evaluator.excess(placeOf(person)) == giving->first)
                people.push_back(person);
        }
        std::stable_partition(people.begin(), people.end(), [&](int person) { return m_changed[person]; });
        for (auto taking = teamsByExcess.begin(); taking->first + 2 <= giving->first; ++taking) {
            Choice choice;
            int tried = 0;
            for (const int person : people) {
                for (int at = 0; at < count(taking->second) && (choice.steps.isEmpty() || tried < mostTried);
                     ++at, ++tried) {
                    if (const Steps steps = withMates(person, taking->second[at]);
                        count(steps) < giving->first - taking->first)
                        offerIfLegal(choice, steps);
                }
            }
            if (choice.steps.isEmpty() || !m_changed[choice.steps.front().person])
                offerChains(choice, people, taking->second.front());
            if (take(choice))
                return true;
        }
    }
    return false;
}

/// A newcomer whom a rule bars from the team takes the place of another, who goes there. That changes no further slip.
void RoundMender::offerChains(Choice& choice, const std::vector<int>& givers, int team)
{
    constexpr int mostNewcomers = 50;
    const int end = qMin(m_people, m_firstNewcomer + mostNewcomers);
    for (const int giver : givers) {
        if (giver < m_firstNewcomer || giver >= end)
            continue;
        for (int other = m_firstNewcomer; other < end; ++other) {
            if (const int between = placeOf(other); between >= 0 && between != team && between != placeOf(giver))
                offerIfLegal(choice, {{giver, between}, {other, team}});
        }
    }
}

/// A rule can call a newcomer into a team that is full.
bool RoundMender::benchOneTooMany()
{
    if (!m_fullSize)
        return false;
    Choice choice;
    for (int person = 0; person < m_people; ++person) {
        if (placeOf(person) >= 0 && !hasRoom(placeOf(person), 0))
            offerIfLegal(choice, {{person, benchPlace}});
    }
    return take(choice);
}

} // namespace fairteams
