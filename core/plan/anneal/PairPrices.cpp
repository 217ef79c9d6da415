#include "core/plan/anneal/PairPrices.h"

#include "core/plan/meetings/PairMeetings.h"
#include "core/plan/meetings/RepeatBound.h"

#include <algorithm>

namespace fairteams {

namespace {

/// The earlier rounds that count: as many as the draw of a single round looks back on.
std::span<const Split> rememberedOf(const RoundProblem& problem)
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

PairPrices::PairPrices(const RoundProblem& problem, const Draft& draft)
    : m_stations(problem.hasStations())
    , m_played(problem.planRounds)
    , m_rounds(problem.planRounds + count(draft))
    , m_allButOneRound(problem.earlier.empty() && m_rounds > 2 ? m_rounds - 1 : -1)
    , m_rowStart(problem.roster.people.size())
    , m_prices(pairsAmong(people() + 1))
    , m_positions(positionsOf(draft, problem.roster))
    , m_turns(problem, draft, m_positions)
{
    for (int person = 0; person < people(); ++person)
        m_rowStart[person] = static_cast<int>(pairsAmong(person + 1));
    const RosterIndex index(problem.roster);
    const std::span<const Split> remembered = rememberedOf(problem);
    for (int at = 0; at < count(remembered); ++at)
        enterEarlier(remembered[at], count(remembered) - at, index);
    if (m_stations)
        planTours(problem, draft, index);
    for (int round = 0; round < count(draft); ++round)
        enter(round, draft[round]);
}

qint64 PairPrices::stepsFor(const RoundProblem& problem, const Draft& draft)
{
    qint64 steps = meetingsIn(draft.front().split) * count(draft);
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
    const int recency = std::max(0, 32 - age);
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

void PairPrices::planTours(const RoundProblem& problem, const Draft& draft, const RosterIndex& index)
{
    m_stops.resize(people() * m_rounds);
    std::vector<int> plays(people());
    const auto nextTour = [&](int person) {
        return static_cast<qint16>(plays[person]++ / draft.front().instance->teams());
    };
    for (int round = -m_played; round < 0; ++round) {
        const std::vector<People>& teams = problem.earlier[count(problem.earlier) + round].teams;
        for (int team = 0; team < count(teams); ++team) {
            for (const int person : rosterPositions(teams[team], index))
                stop(person, round) = {nextTour(person), static_cast<qint16>(team)};
        }
    }
    for (int round = 0; round < count(draft); ++round) {
        for (const int person : m_positions[round])
            stop(person, round).tour = nextTour(person);
    }
}

void PairPrices::account(int round, const Round& teams, int sign)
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
                if (m_stations && !pinned) {
                    stop(person, round).team = noPlace;
                    m_score.returns += sign * visits(person, round, team);
                    stop(person, round).team = static_cast<qint16>(sign > 0 ? team : noPlace);
                }
            }
        }
    }
    if (m_turns.isOn())
        accountTurns(round, teams, sign);
}

void PairPrices::accountTurns(int round, const Round& teams, int sign)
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
