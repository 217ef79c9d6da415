#include "core/edit/PersonEdits.h"

#include "core/base/Names.h"
#include "core/edit/ColumnEdits.h"
#include "core/model/ActivityView.h"

namespace fairteams {

Person& addPerson(Class& whole, const QString& name)
{
    return whole.people.emplace_back(Person{PersonId{whole.nextPersonId++}, name});
}

void removePeople(Class& whole, const People& people)
{
    const std::set<PersonId> leaving(people.begin(), people.end());
    std::erase_if(whole.people, [&](const Person& person) { return leaving.contains(person.id); });
}

void setLeader(Class& whole, ActivityId activity, const People& people, bool leader)
{
    std::set<PersonId>& leaders = whole.activity(activity).leaders;
    for (const PersonId id : people) {
        if (leader)
            leaders.insert(id);
        else
            leaders.erase(id);
    }
}

void setRole(Class& whole, ActivityId activity, const People& people, const QString& role)
{
    const QString word = tidied(role).left(limits::maxNameLength);
    QMap<PersonId, QString>& roles = whole.activity(activity).info.roles;
    for (const PersonId id : people) {
        roles.remove(id);
        if (!word.isEmpty())
            roles.insert(id, word);
    }
}

void setRating(Class& whole, ActivityId activity, PersonId person, const QString& cell)
{
    const ColumnId column = cell.isEmpty() ? whole.activity(activity).rating : ratingColumnFor(whole, activity);
    whole.person(person)->setCell(column, cell);
}

void setRatingIfOther(Class& whole, ActivityId activity, Person& person, const QString& cell)
{
    if (ratingCellOf(participantOf(person, whole.activity(activity))) != cell)
        person.setCell(ratingColumnFor(whole, activity), cell);
}

} // namespace fairteams
