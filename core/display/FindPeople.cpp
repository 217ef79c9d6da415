#include "core/display/FindPeople.h"

#include "core/display/CardContent.h"
#include "core/model/Names.h"
#include "core/model/Tr.h"

namespace fairteams {

namespace {

QString routeText(const ClassData& data, const Person& person)
{
    if (person.absent)
        return person.absence == Attendance::NotPlaying ? placeName(data.style, sidelinePlace) : Tr::tr("Absent");
    QStringList places;
    for (const Split& round : data.plan.rounds)
        places += placeName(data.style, round.placeOf(person.id));
    return places.join(u" → ");
}

} // namespace

People peopleMatching(const Roster& roster, const QString& text)
{
    const QString key = looseKey(text);
    People found;
    for (const Person& person : roster.people) {
        if (!key.isEmpty() && looseKey(person.name).contains(key))
            found.push_back(person.id);
    }
    return found;
}

QString routesText(const ClassData& data, const People& people)
{
    constexpr int mostListed = 3;
    if (people.empty())
        return Tr::tr("Nobody has that name.");
    if (count(people) > mostListed)
        return Tr::tr("%L1 people match. Type more of the name.").arg(count(people));
    const RosterIndex index(data.roster);
    QStringList lines;
    for (const PersonId id : people)
        lines += QStringLiteral("%1: %2").arg(index.nameOf(id), routeText(data, *index.find(id)));
    return lines.join(u'\n');
}

} // namespace fairteams
