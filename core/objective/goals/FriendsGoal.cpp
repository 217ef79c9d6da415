#include "core/cells/NamedPeople.h"
#include "core/objective/goals/Goals.h"

#include "core/base/Tr.h"
#include "core/objective/goals/Judging.h"
#include <set>

namespace fairteams {

void addFriends(const GoalInput& input, Objective& objective)
{
    const Instance& instance = input.instance;
    if (!hasWishes(input.problem.options))
        return;
    FriendTerm& term = objective.friends;
    term.level = objective.add(
        {.id = LineId::Friends, .reported = true, .rugged = true, .aboutCompany = true, .comparable = true});
    term.own.resize(instance.units.size());
    term.namedIn.resize(instance.units.size());
    std::unordered_map<PersonId, int> unitOf;
    for (int person = 0; person < count(instance.people); ++person)
        unitOf.emplace(instance.people[person], instance.unitOf[person]);
    const NamedPeople named = friendsNamed(input.problem.roster, input.problem.options);
    for (int person = 0; person < count(instance.people); ++person) {
        const People& wanted = named.byPerson[input.rosterPosition(person)];
        const int unit = instance.unitOf[person];
        std::set<int> friends;
        for (const PersonId id : wanted) {
            if (const auto found = unitOf.find(id); found != unitOf.end())
                friends.insert(found->second);
        }
        if (wanted.empty() || friends.contains(unit))
            continue;
        const auto isInReach = [&](int other) { return mayShareTeam(instance, objective, unit, other); };
        term.hopeless += std::ranges::any_of(friends, isInReach) ? 0 : 1;
        term.add({unit, {friends.begin(), friends.end()}});
    }
}

void judgeFriends(Judging& judging)
{
    if (!hasWishes(judging.problem.options))
        return;
    const std::vector<GoalColumn> own = judging.columns(GoalKind::Friends);
    GoalStanding& standing = judging.add(own.empty() ? GoalColumn{{GoalKind::Friends}, {}} : own.front(),
                                         judging.areAllProven(LineId::Friends));
    const NamedPeople named = friendsNamed(judging.problem.roster, judging.problem.options);
    for (int team = 0; team < count(judging.teams); ++team) {
        for (const PersonId id : judging.teams[team]) {
            const People& friends = named.byPerson[judging.index.position(id)];
            standing.asked += friends.empty() ? 0 : 1;
            if (!friends.empty() &&
                std::ranges::none_of(friends, [&](PersonId other) { return judging.teamOf(other) == team; }))
                standing.concerned.push_back(id);
        }
    }
    standing.cost = count(standing.concerned);
    judging.noteUnmatched(
        named, Tr::tr("These names fit nobody on the list, or several people, so they count as no wish: %1."));
}

} // namespace fairteams
