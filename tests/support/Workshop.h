#pragma once

#include "core/split/Draw.h"

#include <map>

namespace fairteams::testing {

/// People 1 to `people`, of whom the first `leaders` lead, in so many teams for so many rounds.
inline DrawRequest workshop(int people, int teams, int rounds, int leaders = 0)
{
    DrawRequest request;
    for (int person = 0; person < people; ++person)
        request.roster.add({.name = QStringLiteral("Guest %1").arg(person + 1), .leader = person < leaders});
    request.options.teamCount = teams;
    request.options.rounds = rounds;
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
    for (Person& person : request.roster.people)
        person.rating = Rating::whole(1 + random.below(highest));
}

/// Mixes a column whose values take turns down the roster.
inline void addMixedColumn(DrawRequest& request, const QString& name, int values)
{
    request.roster.columns.push_back({name});
    request.options.mix += name;
    for (int person = 0; person < count(request.roster.people); ++person)
        request.roster.people[person].cells[name] = QString::number(person % values);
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
    for (const Person& person : roster.people) {
        std::map<int, int> visits;
        for (const Split& round : plan.rounds) {
            if (const int team = round.placeOf(person.id); team >= 0 && !person.leader)
                returns += count(visits) < count(round.teams) && visits[team]++ > 0 ? 1 : 0;
        }
    }
    return returns;
}

} // namespace fairteams::testing
