#include "core/view/FindPeople.h"

#include "core/base/Names.h"
#include "core/base/Tr.h"
#include "core/view/CardContent.h"

namespace fairteams {

namespace {

QString routeText(const ActivityView& data, const Participant& person)
{
    if (person.isOut())
        return person.attendance == Attendance::NotPlaying ? placeName(data.teams, sidelinePlace) : Tr::tr("Absent");
    QStringList places;
    for (const Split& round : data.plan.rounds)
        places += placeName(data.teams, round.placeOf(person.id));
    return places.join(u" → ");
}

QString dayText(const Programme& programme, PersonId id)
{
    QStringList stops;
    for (const ActivityView& part : programme.parts()) {
        const QString route = routeText(part, *part.roster.find(id));
        stops += programme.isAgenda() ? QStringLiteral("%1 (%2)").arg(route, part.activity.name) : route;
    }
    return stops.join(u", ");
}

} // namespace

People peopleMatching(const Roster& roster, const QString& text)
{
    const QString key = looseKey(text);
    People found;
    for (const Participant& person : roster.people) {
        if (!key.isEmpty() && looseKey(person.name).contains(key))
            found.push_back(person.id);
    }
    return found;
}

QString routesText(const Programme& programme, const People& people)
{
    constexpr int mostListed = 3;
    if (people.empty())
        return Tr::tr("Nobody has that name.");
    if (count(people) > mostListed)
        return Tr::tr("%L1 people match. Type more of the name.").arg(count(people));
    const RosterIndex index(programme.roster());
    QStringList lines;
    for (const PersonId id : people)
        lines += QStringLiteral("%1: %2").arg(index.nameOf(id), dayText(programme, id));
    return lines.join(u'\n');
}

} // namespace fairteams
