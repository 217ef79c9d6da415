#include "core/cells/NamedPeople.h"
#include "core/objective/goals/Goals.h"

#include <set>

namespace fairteams {

namespace {

bool mayShareTeam(const Instance& instance, const Objective& objective, int first, int second)
{
    const Unit& a = instance.units[first];
    const Unit& b = instance.units[second];
    return (a.pin == unpinned || b.pin == unpinned || a.pin == b.pin) && objective.same.agree(first, second) &&
           std::ranges::find_first_of(a.aparts, b.aparts) == a.aparts.end();
}

} // namespace

void addFriends(const GoalInput& input, Objective& objective)
{
    const Instance& instance = input.instance;
    if (!hasWishes(input.problem.options))
        return;
    FriendTerm& term = objective.friends;
    term.level = objective.add({LineId::Friends});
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

} // namespace fairteams
