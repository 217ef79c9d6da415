#include "core/edit/PersonEdits.h"

#include "core/model/Limits.h"
#include "core/model/Names.h"

#include <set>

namespace fairteams {

void removePeople(ClassData& data, const People& people)
{
    const std::set<PersonId> leaving(people.begin(), people.end());
    std::erase_if(data.roster.people, [&](const Person& person) { return leaving.contains(person.id); });
}

void setLeader(ClassData& data, const People& people, bool leader)
{
    const RosterIndex index(data.roster);
    for (const PersonId id : people)
        data.roster.people[index.position(id)].leader = leader;
}

void setRole(ClassData& data, const People& people, const QString& role)
{
    const QString word = tidied(role).left(limits::maxNameLength);
    for (const PersonId id : people) {
        data.activity.roles.remove(id);
        if (!word.isEmpty())
            data.activity.roles.insert(id, word);
    }
}

void lockInTeam(ClassData& data, const People& people, std::optional<int> team)
{
    const std::set<PersonId> chosen(people.begin(), people.end());
    std::erase_if(data.rules, [&](const Rule& rule) {
        return rule.kind == RuleKind::Pin && chosen.contains(rule.members.front().id);
    });
    for (const PersonId id : team ? people : People())
        data.rules.push_back(makeRule(RuleKind::Pin, {id}, data.roster, *team));
}

} // namespace fairteams
