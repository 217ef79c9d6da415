#include "core/plan/anneal/PairPrices.h"

#include "core/plan/meetings/PairMeetings.h"
#include "core/plan/meetings/RepeatBound.h"

#include <algorithm>

namespace fairteams {

namespace {

/// The earlier rounds that count: as many as the draw of a single round looks back on.
std::span<const Split> rememberedOf(const PlanProblem& problem)
{
    return std::span(problem.earlier).last(std::min(count(problem.earlier), RoundProblem::mostRemembered));
}

qint64 meetingsIn(const Split& split)
{
    qint64 meetings = 0;
    for (const People& team : split.teams)
        meetings += pairsAmong(count(team));
    return meetings;
}

std::vector<std::vector<int>> positionsOf(const Draft& draft, const Roster& roster)
{
    const RosterIndex index(roster);
    std::vector<std::vector<int>> positions;
    for (const Round& round : draft)
        positions.push_back(rosterPositions(round.instance->people, index));
    return positions;
}

} // namespace

PairPrices::PairPrices(const PlanProblem& problem, const Draft& draft)
    : m_rounds(count(draft))
    , m_allButOneRound(problem.earlier.empty() && problem.activities.size() == 1 && problem.matches == nullptr &&
                               m_rounds > 2
                           ? m_rounds - 1
                           : -1)
    , m_rowStart(problem.roster.people.size())
    , m_prices(pairsAmong(people() + 1))
    , m_positions(positionsOf(draft, problem.roster))
    , m_turns(problem, draft, m_positions)
    , m_opponents(problem, draft)
{
    for (int person = 0; person < people(); ++person)
        m_rowStart[person] = static_cast<int>(pairsAmong(person + 1));
    const RosterIndex index(problem.roster);
    const std::span<const Split> remembered = rememberedOf(problem);
    for (int at = 0; at < count(remembered); ++at)
        enterEarlier(remembered[at], count(remembered) - at, index);
    for (int round = 0; round < count(draft); ++round) {
        m_stations.push_back(problem.activities[draft[round].activity].stations);
        if (problem.activities.size() > 1 || isOneOfAKind(draft[round]))
            enterBoundPairs(round, draft[round]);
    }
    if (std::ranges::count(m_stations, true) > 0)
        planTours(problem, draft, index);
    for (int round = 0; round < count(draft); ++round)
        enter(round, draft[round]);
}

qint64 PairPrices::stepsFor(const PlanProblem& problem, const Draft& draft)
{
    qint64 steps = 0;
    for (const Round& round : draft)
        steps += meetingsIn(round.split);
    for (const Split& split : rememberedOf(problem))
        steps += meetingsIn(split);
    return 2 * steps;
}

int PairPrices::visits(int person, int round, int team) const
{
    const Stop* stops = &m_stops[person * m_rounds];
    const int tour = stops[m_played + round].tour;
    int times = 0;
    for (int other = 0; other < m_rounds; ++other)
        times += stops[other].tour == tour && stops[other].team == team ? 1 : 0;
    return times;
}

void PairPrices::enterEarlier(const Split& split, int age, const RosterIndex& index)
{
    // In matches, the closest strength breaks ties.
    const int recency = m_opponents.isOn() ? 0 : std::max(0, 32 - age);
    for (const People& team : split.teams) {
        const std::vector<int> members = rosterPositions(team, index);
        for (int a = 0; a < count(members); ++a) {
            for (int b = 0; b < a; ++b) {
                quint16& pair = m_prices[cell(members[a], members[b])];
                pair = (pair / meetingPrice + 1) * meetingPrice + recency;
            }
        }
    }
}

/// Those whom one activity or round holds together have met, as far as the others go.
void PairPrices::enterBoundPairs(int round, const Round& teams)
{
    const Instance& instance = *teams.instance;
    std::vector<std::vector<int>> pinned(instance.teams());
    for (const Unit& unit : instance.units) {
        std::vector<int> own;
        std::vector<int>& bound = unit.pin == unpinned ? own : pinned[unit.pin];
        for (const int member : unit.people) {
            for (const int mate : bound)
                m_prices[cell(m_positions[round][member], mate)] += meetingPrice;
            bound.push_back(m_positions[round][member]);
        }
    }
}

void PairPrices::planTours(const PlanProblem& problem, const Draft& draft, const RosterIndex& index)
{
    for (const PlanProblem::Part& activity : problem.activities)
        m_played += activity.stations ? count(activity.played) : 0;
    m_rounds += m_played;
    m_stops.resize(people() * m_rounds);

    int played = -m_played;
    std::vector<int> plays;
    for (int round = 0; round < count(draft); ++round) {
        const int activity = draft[round].activity;
        if (!m_stations[round])
            continue;
        const auto nextTour = [&](int person) {
            return static_cast<qint16>(activity * limits::maxRounds + plays[person]++ / draft[round].instance->teams());
        };
        if (round == 0 || draft[round - 1].activity != activity) {
            plays.assign(people(), 0);
            for (const Split& split : problem.activities[activity].played) {
                for (int team = 0; team < count(split.teams); ++team) {
                    for (const int person : rosterPositions(split.teams[team], index))
                        stop(person, played) = {nextTour(person), static_cast<qint16>(team)};
                }
                ++played;
            }
        }
        for (const int person : m_positions[round])
            stop(person, round).tour = nextTour(person);
    }
}

void PairPrices::account(int round, const DraftRound& teams, int sign)
{
    const Instance& instance = *teams.instance;
    m_seated.resize(instance.teams());
    std::ranges::for_each(m_seated, &std::vector<int>::clear);
    // A unit counts with those seated before it. Pinned people come first and, as they cannot part, count with nobody.
    for (const bool pinned : {true, false}) {
        for (int at = 0; at < count(instance.units); ++at) {
            const Unit& unit = instance.units[at];
            if ((unit.pin != unpinned) != pinned)
                continue;
            const int team = teams.teamOf[at];
            const int mates = pinned ? 0 : count(m_seated[team]);
            for (const int member : unit.people) {
                const int person = m_positions[round][member];
                for (int mate = 0; mate < mates; ++mate)
                    accountPair(person, m_seated[team][mate], sign);
                m_seated[team].push_back(person);
                if (m_stations[round] && !pinned) {
                    stop(person, round).team = noPlace;
                    m_score.returns += sign * visits(person, round, team);
                    stop(person, round).team = static_cast<qint16>(sign > 0 ? team : noPlace);
                }
            }
        }
    }
    if (m_turns.isOn())
        accountTurns(round, teams, sign);
    if (m_opponents.isOn()) {
        m_opponents.account(m_seated, teams.opponents, sign);
        m_score.tooOftenOpposed = m_opponents.excess();
        m_score.opposedAgain = m_opponents.repeats();
        m_score.gaps = m_opponents.gaps();
        m_score.levelGaps = m_opponents.ranksGapsFirst() ? m_score.gaps : 0;
    }
}

void PairPrices::accountTurns(int round, const DraftRound& teams, int sign)
{
    const Instance& instance = *teams.instance;
    for (int person = 0; person < count(instance.people); ++person) {
        if (const int unit = instance.unitOf[person];
            instance.units[unit].pin == unpinned && m_turns.isLarger(round, count(m_seated[teams.teamOf[unit]])))
            m_turns.account(m_positions[round][person], round, sign);
    }
    m_score.turns = m_turns.faults();
}

void PairPrices::accountPair(int a, int b, int sign)
{
    quint16& pair = m_prices[cell(a, b)];
    const int others = pair / meetingPrice - (sign > 0 ? 0 : 1);
    m_score.repeats += sign * others;
    m_score.recency += sign * (pair % lastChancePrice);
    if (others == m_allButOneRound)
        m_score.inseparable += sign;
    pair += sign * (meetingPrice + (others + 1 == m_allButOneRound ? lastChancePrice : 0));
}

} // namespace fairteams
