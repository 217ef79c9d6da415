#include "core/plan/repair/RoundMender.h"

#include "core/objective/Judge.h"
#include "core/plan/meetings/KeptGroups.h"

#include <algorithm>
#include <map>
#include <numeric>

namespace fairteams {

RoundMender::RoundMender(const AdjustRequest& request, const Split& split, const People& walkIns,
                         const OtherRounds& others)
    : m_request(request)
    , m_others(others)
    , m_evaluator(request, split, walkIns)
    , m_firstWalkIn(count(m_evaluator.people()) - count(walkIns))
    , m_groupTriesLeft(200'000 / std::max(count(m_evaluator.people()), 1))
{
    const SplitOptions& options = request.options;
    if (options.by == SplitBy::TeamSize && options.leftover == Leftover::Bench && options.mode != Mode::Random)
        m_fullSize = options.teamSize;
    for (int person = 0; person < count(m_evaluator.people()); ++person)
        m_changed.push_back(person >= m_firstWalkIn || others.changed.contains(idOf(person)));
    for (const std::vector<int>& group : keptGroups(request.roster, request.rules)) {
        for (const int position : group)
            m_groupOf[request.roster.people[position].id] = group.front();
    }
}

Split RoundMender::mend(Random& random)
{
    for (int person = m_firstWalkIn; person < count(m_changed); ++person)
        seatWalkIn(person, random);
    mendRules();
    for (bool moved = m_request.options.mode != Mode::Random; moved;)
        moved = fillFromBench() || evenOutOnce() || benchOneTooMany();
    for (int person = m_firstWalkIn; person < count(m_changed); ++person)
        shareBench(person);
    return toSplit();
}

int RoundMender::timesAt(int person, int place) const
{
    const auto found = m_others.places.find(idOf(person));
    return found == m_others.places.end() ? 0 : static_cast<int>(std::ranges::count(found->second, place));
}

/// The person and all whom rules put in one team with them, in rising order.
std::vector<int> RoundMender::groupOf(int person) const
{
    if (!isInGroup(person))
        return {person};
    std::vector<int> group;
    for (int other = 0; other < count(m_changed); ++other) {
        if (isInGroup(other) && m_groupOf.at(idOf(other)) == m_groupOf.at(idOf(person)))
            group.push_back(other);
    }
    return group;
}

std::vector<int> RoundMender::brokenRules() const
{
    return judge(m_request.roster, m_request.rules, m_request.options, toSplit()).brokenRules;
}

/// The cost of a draw, with the bench's turns and then the slips to print again put in after the leaders.
Cost RoundMender::rankOf(MoveEvaluator::Step step, Cost cost) const
{
    const auto [person, team] = step;
    if (m_request.options.stations && team != noPlace)
        cost[count(cost) - 2] = timesAt(person, team);
    const int turns = timesAt(person, benchPlace);
    const auto crowded = m_others.crowded.find(idOf(person));
    const int usefulLater = m_changed[person] || crowded == m_others.crowded.end() ? 0 : crowded->second;
    int level = leaderLevel;
    for (const int value : {team == noPlace ? turns : (m_evaluator.teamOf(person) == noPlace ? -turns : 0),
                            m_changed[person] ? 0 : 1, -usefulLater})
        cost.insert(++level, value);
    return cost;
}

void RoundMender::offer(Choice& choice, MoveEvaluator::Step step, const Cost& cost) const
{
    if (const Cost rank = rankOf(step, cost); !choice.step || isBetter(rank, choice.rank, count(rank) - 1))
        choice = {step, rank};
}

bool RoundMender::take(const Choice& choice)
{
    if (choice.step) {
        m_evaluator.apply(*choice.step);
        m_changed[choice.step->first] = true;
    }
    return choice.step.has_value();
}

void RoundMender::seatWalkIn(int person, Random& random)
{
    const bool mustPlay = m_evaluator.hasTies(person);
    const int mate = groupOf(person).front();
    if (!mustPlay && mate != person && m_evaluator.teamOf(mate) == noPlace)
        return;
    // Joining a mate is right even beside a rival: when the rival leaves, the sizes are mended too.
    const bool joinsMate = m_evaluator.teamOf(mate) != noPlace;
    Choice choice;
    for (const int team : joinsMate ? std::vector{m_evaluator.teamOf(mate)} : random.permutation(m_evaluator.teams())) {
        const MoveEvaluator::Outcome outcome = m_evaluator.consider({{person, team}});
        if (mustPlay || !m_fullSize || (hasRoom(team) && !outcome.breaksNewRule))
            offer(choice, {person, team}, outcome.cost);
    }
    take(choice);
}

/// A walk-in who has sat out already takes the place of someone who has done so less often.
void RoundMender::shareBench(int walkIn)
{
    if (m_evaluator.teamOf(walkIn) != noPlace || isInGroup(walkIn))
        return;
    Choice choice;
    for (int person = 0; person < count(m_changed); ++person) {
        const int team = m_evaluator.teamOf(person);
        if (team == noPlace || m_evaluator.hasTies(person) ||
            timesAt(person, benchPlace) >= timesAt(walkIn, benchPlace))
            continue;
        if (const MoveEvaluator::Outcome outcome = m_evaluator.consider({{walkIn, team}, {person, noPlace}});
            !outcome.breaksNewRule)
            offer(choice, {person, noPlace}, outcome.cost);
    }
    if (choice.step)
        m_evaluator.apply({walkIn, m_evaluator.teamOf(choice.step->first)});
    take(choice);
}

void RoundMender::mendRules()
{
    const RosterIndex index(m_request.roster);
    std::unordered_map<PersonId, int> numbers;
    for (int person = 0; person < count(m_changed); ++person)
        numbers[idOf(person)] = person;
    const auto peopleOf = [&](int rule) {
        std::vector<int> people;
        std::ranges::transform(boundPeople(m_request.rules[rule], index), std::back_inserter(people),
                               [&](PersonId id) { return numbers.at(id); });
        return people;
    };
    for (const int rule : brokenRules())
        mendByOne(peopleOf(rule));
    for (const int rule : brokenRules())
        mendByGroup(peopleOf(rule));
}

void RoundMender::mendByOne(const std::vector<int>& people)
{
    Choice choice;
    for (const int person : people) {
        for (int team = 0; team < m_evaluator.teams(); ++team) {
            const MoveEvaluator::Outcome outcome = m_evaluator.consider({{person, team}});
            if (!outcome.breaksNewRule && outcome.cost[conflictLevel] < 0)
                offer(choice, {person, team}, outcome.cost);
        }
    }
    take(choice);
}

/// Moves the first group of these people that mends a rule, to the smallest team where it does.
void RoundMender::mendByGroup(const std::vector<int>& people)
{
    std::vector<int> teams(m_evaluator.teams());
    std::iota(teams.begin(), teams.end(), 0);
    std::ranges::stable_sort(teams, {}, [&](int team) { return m_evaluator.excess(team); });
    for (const int person : people) {
        const std::vector<int> group = groupOf(person);
        for (int at = 0; count(group) > 1 && at < count(teams) && m_groupTriesLeft > 0; ++at, --m_groupTriesLeft) {
            if (moveIfItMends(group, teams[at]))
                return;
        }
    }
}

bool RoundMender::moveIfItMends(const std::vector<int>& group, int team)
{
    const std::vector<int> before = brokenRules();
    std::vector<MoveEvaluator::Step> back;
    for (const int person : group) {
        back.emplace_back(person, m_evaluator.teamOf(person));
        m_evaluator.apply({person, team});
    }
    const std::vector<int> after = brokenRules();
    const bool mends = after.size() < before.size() && std::ranges::includes(before, after);
    for (const auto& [person, home] : back) {
        if (mends)
            m_changed[person] = m_changed[person] || home != team;
        else
            m_evaluator.apply({person, home});
    }
    return mends;
}

bool RoundMender::fillFromBench()
{
    Choice choice;
    for (int person = 0; m_fullSize && person < count(m_changed); ++person) {
        for (int team = 0; m_evaluator.teamOf(person) == noPlace && !isInGroup(person) && team < m_evaluator.teams();
             ++team) {
            if (!hasRoom(team))
                continue;
            if (const MoveEvaluator::Outcome outcome = m_evaluator.consider({{person, team}}); !outcome.breaksNewRule)
                offer(choice, {person, team}, outcome.cost);
        }
    }
    return take(choice);
}

/// Moves one person from the largest teams that can give to the smallest that can take.
bool RoundMender::evenOutOnce()
{
    std::map<int, std::vector<int>> teamsByExcess;
    for (int team = 0; team < m_evaluator.teams(); ++team)
        teamsByExcess[m_evaluator.excess(team)].push_back(team);
    // A crowd needs many moves and has many that are equally good.
    const int mostTried = 2'000'000 / count(m_changed);
    for (auto giving = teamsByExcess.rbegin(); giving != teamsByExcess.rend(); ++giving) {
        for (auto taking = teamsByExcess.begin(); taking->first + 2 <= giving->first; ++taking) {
            Choice choice;
            int tried = 0;
            for (const int person : peopleIn(giving->second)) {
                for (int at = 0; at < count(taking->second) && (!choice.step || tried < mostTried); ++at, ++tried) {
                    const MoveEvaluator::Step step{person, taking->second[at]};
                    if (const MoveEvaluator::Outcome outcome = m_evaluator.consider({step}); !outcome.breaksNewRule)
                        offer(choice, step, outcome.cost);
                }
            }
            if (take(choice))
                return true;
        }
    }
    return false;
}

/// A rule can call a walk-in into a team that is full.
bool RoundMender::benchOneTooMany()
{
    Choice choice;
    for (int person = 0; m_fullSize && person < count(m_changed); ++person) {
        const int team = m_evaluator.teamOf(person);
        if (team != noPlace && m_evaluator.excess(team) > *m_fullSize && !m_evaluator.hasTies(person))
            offer(choice, {person, noPlace}, m_evaluator.consider({{person, noPlace}}).cost);
    }
    return take(choice);
}

/// Those whose slips change anyway come first. The teams are in rising order.
std::vector<int> RoundMender::peopleIn(const std::vector<int>& teams) const
{
    std::vector<int> people;
    for (int person = 0; person < count(m_changed); ++person) {
        if (std::ranges::binary_search(teams, m_evaluator.teamOf(person)))
            people.push_back(person);
    }
    std::stable_partition(people.begin(), people.end(), [&](int person) { return m_changed[person]; });
    return people;
}

Split RoundMender::toSplit() const
{
    Split split{std::vector<People>(m_evaluator.teams()), {}};
    for (int person = 0; person < count(m_changed); ++person) {
        const int team = m_evaluator.teamOf(person);
        (team == noPlace ? split.bench : split.teams[team]).push_back(idOf(person));
    }
    return split;
}

} // namespace fairteams
