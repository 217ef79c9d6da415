#include "core/edit/PersonEdits.h"

#include "core/base/Limits.h"
#include "core/base/Names.h"

#include <set>

namespace fairteams {

void removePeople(ActivityView& data, const People& people)
{
    const std::set<PersonId> leaving(people.begin(), people.end());
    std::erase_if(data.roster.people, [&](const Participant& person) { return leaving.contains(person.id); });
}

void setLeader(ActivityView& data, const People& people, bool leader)
{
    const RosterIndex index(data.roster);
    for (const PersonId id : people)
        data.roster.people[index.position(id)].leader = leader;
}

void setRole(ActivityView& data, const People& people, const QString& role)
{
    const QString word = tidied(role).left(limits::maxNameLength);
    for (const PersonId id : people) {
        data.activity.roles.remove(id);
        if (!word.isEmpty())
            data.activity.roles.insert(id, word);
    }
}

void lockInTeam(ActivityView& data, const People& people, std::optional<int> team)
{
    const std::set<PersonId> chosen(people.begin(), people.end());
    std::erase_if(data.rules, [&](const Rule& rule) {
        return rule.kind == RuleKind::Pin && chosen.contains(rule.members.front().id);
    });
    for (const PersonId id : team ? people : People())
        data.rules.push_back(makeRule(RuleKind::Pin, {id}, data.roster, *team));
}

} // namespace fairteams
