#pragma once

#include "core/objective/Judge.h"
#include "core/plan/Draw.h"

#include "tests/support/Views.h"
#include <algorithm>
#include <array>
#include <map>
#include <numeric>

namespace fairteams::testing {

/// Teams, size and rounds of well-known plans without a repeat.
constexpr std::array<std::array<int, 3>, 14> classicCases{{{4, 4, 5},
                                                           {5, 3, 7},
                                                           {6, 3, 8},
                                                           {7, 3, 10},
                                                           {8, 3, 11},
                                                           {9, 3, 13},
                                                           {10, 3, 14},
                                                           {6, 4, 7},
                                                           {7, 4, 9},
                                                           {8, 4, 9},
                                                           {9, 4, 11},
                                                           {5, 5, 6},
                                                           {7, 7, 8},
                                                           {8, 8, 9}}};

/// People 1 to `people`, of whom the first `leaders` lead, in so many teams for so many rounds.
inline DrawRequest workshop(int people, int teams, int rounds, int leaders = 0)
{
    DrawRequest request;
    for (int person = 0; person < people; ++person)
        enrol(request.roster, {.name = QStringLiteral("Guest %1").arg(person + 1), .leader = person < leaders});
    request.options.teamCount = teams;
    request.options.rounds = rounds;
    return request;
}

/// Teams of one size, with the people who are left over on the bench.
inline DrawRequest benchedWorkshop(int people, int size, int rounds, int leaders = 0)
{
    DrawRequest request = workshop(people, people / size, rounds, leaders);
    request.options.by = SplitBy::TeamSize;
    request.options.teamSize = size;
    request.options.leftover = Leftover::Bench;
    return request;
}

/// A rule about people given by their position in the roster.
inline void addRule(DrawRequest& request, RuleKind kind, const std::vector<int>& positions, int team = 0)
{
    People people;
    people.reserve(positions.size());
    for (const int position : positions)
        people.push_back(request.roster.people[position].id);
    request.rules.push_back(makeRule(kind, people, request.roster, team));
}

/// Gives everyone a whole rating from 1 to `highest`.
inline void rateByChance(DrawRequest& request, int highest, Random& random)
{
    for (Participant& person : request.roster.people)
        person.rating = Rating::whole(1 + random.below(highest));
}

/// Mixes a column whose values take turns down the roster.
inline void addMixedColumn(DrawRequest& request, const QString& name, int values)
{
    request.roster.columns.push_back({name, ColumnKind::Text, ColumnId{count(request.roster.columns) + 1}});
    request.options.goals.push_back({GoalKind::Mix, request.roster.columns.back().id});
    for (int person = 0; person < count(request.roster.people); ++person)
        request.roster.people[person].cells[columnOf(request.roster, name)] = QString::number(person % values);
}

inline Result<Draw> drawSeeded(const DrawRequest& request, int seed)
{
    Random random = Random::seeded(seed);
    Progress progress;
    return draw(request, random, progress);
}

/// How often each pair shares a team, counted in the plainest way.
inline std::map<std::pair<PersonId, PersonId>, int> meetingsOf(const Plan& plan)
{
    std::map<std::pair<PersonId, PersonId>, int> meetings;
    for (const Split& round : plan.rounds) {
        for (const People& team : round.teams) {
            for (int a = 0; a < count(team); ++a) {
                for (int b = 0; b < a; ++b)
                    ++meetings[std::minmax(team[a], team[b])];
            }
        }
    }
    return meetings;
}

/// How often people other than leaders go to a team again before they have been to all.
inline int earlyReturns(const Plan& plan, const Roster& roster)
{
    int returns = 0;
    for (const Participant& person : roster.people) {
        std::map<int, int> visits;
        for (const Split& round : plan.rounds) {
            if (const int team = round.placeOf(person.id); team >= 0 && !person.leader)
                returns += count(visits) < count(round.teams) && visits[team]++ > 0 ? 1 : 0;
        }
    }
    return returns;
}

inline int mostMeetings(const Plan& plan)
{
    int most = 0;
    for (const auto& [pair, meetings] : meetingsOf(plan))
        most = std::max(most, meetings);
    return most;
}

inline std::vector<int> sizesOf(const Split& split)
{
    std::vector<int> sizes(split.teams.size());
    std::ranges::transform(split.teams, sizes.begin(), &People::size);
    return sizes;
}

/// Every round seats everyone once and keeps the rules.
inline bool isWhole(const Plan& plan, const DrawRequest& request)
{
    return count(plan.rounds) == request.options.rounds && std::ranges::all_of(plan.rounds, [&](const Split& round) {
               const std::vector<int> sizes = sizesOf(round);
               const int seats = std::accumulate(sizes.begin(), sizes.end(), count(round.bench));
               return round.played ||
                      (seats == request.roster.presentCount() && unplaced(round, request.roster).empty() &&
                       judge({request.roster, request.rules, request.options}, round).brokenRules.empty());
           });
}

inline bool isRepeatFree(const Plan& plan, const DrawRequest& request)
{
    const auto hasEvenSizes = [](const Split& round) {
        const std::vector<int> sizes = sizesOf(round);
        return std::ranges::is_sorted(sizes, std::greater()) && sizes.front() - sizes.back() <= 1;
    };
    return isWhole(plan, request) && std::ranges::all_of(plan.rounds, hasEvenSizes) && mostMeetings(plan) == 1;
}

inline bool hostsStay(const Plan& plan, const Roster& roster)
{
    return std::ranges::all_of(roster.people, [&](const Participant& person) {
        const auto staysPut = [&](const Split& round) {
            return round.placeOf(person.id) == plan.rounds[0].placeOf(person.id);
        };
        return !person.leader || std::ranges::all_of(plan.rounds, staysPut);
    });
}

/// The most by which, after any round, someone has been in the largest team more often than someone else.
inline int widestGapInTurns(const std::vector<Split>& rounds, const Roster& roster)
{
    std::vector<int> turns(roster.people.size());
    int widest = 0;
    for (const Split& round : rounds) {
        const int largest = std::ranges::max(sizesOf(round));
        for (int person = 0; person < count(turns); ++person)
            turns[person] += count(round.teams[round.placeOf(roster.people[person].id)]) == largest ? 1 : 0;
        widest = std::max(widest, std::ranges::max(turns) - std::ranges::min(turns));
    }
    return widest;
}

/// The fewest and the most rounds that anyone sits out.
inline std::pair<int, int> benchTurns(const Plan& plan, const Roster& roster)
{
    std::vector<int> turns;
    for (const Participant& person : roster.people) {
        const auto sitsOut = [&](const Split& round) { return round.placeOf(person.id) == benchPlace; };
        turns.push_back(static_cast<int>(std::ranges::count_if(plan.rounds, sitsOut)));
    }
    return {std::ranges::min(turns), std::ranges::max(turns)};
}

} // namespace fairteams::testing
