#include "core/model/Plan.h"

#include <QCryptographicHash>
#include <QtEndian>
#include <algorithm>
#include <unordered_set>

namespace fairteams {

int Split::placeOf(PersonId id) const
{
    for (int team = 0; team < count(teams); ++team) {
        if (std::ranges::find(teams[team], id) != teams[team].end())
            return team;
    }
    return std::ranges::find(bench, id) != bench.end() ? benchPlace : noPlace;
}

void Split::move(PersonId id, int place)
{
    for (People& team : teams)
        std::erase(team, id);
    std::erase(bench, id);
    if (place == benchPlace)
        bench.push_back(id);
    else if (place != noPlace)
        teams[place].push_back(id);
    proof = Fingerprint::None;
    goalProof = {};
}

Seating::Seating(const Split& split)
{
    const auto seat = [this](const People& group, int place) {
        people.insert(people.end(), group.begin(), group.end());
        places.resize(people.size(), place);
    };
    for (int team = 0; team < count(split.teams); ++team)
        seat(split.teams[team], team);
    seat(split.bench, benchPlace);
}

Split attending(Split split, const RosterIndex& index)
{
    const auto away = [&](PersonId id) { return split.played ? index.find(id) == nullptr : !index.isPresent(id); };
    for (People& team : split.teams)
        std::erase_if(team, away);
    std::erase_if(split.bench, away);
    return split;
}

People notPlaying(const Split& attended, const Roster& roster)
{
    People watching;
    for (const Participant& person : roster.people) {
        if (person.attendance == Attendance::NotPlaying && attended.placeOf(person.id) == noPlace)
            watching.push_back(person.id);
    }
    return watching;
}

People unplaced(const Split& split, const Roster& roster)
{
    std::unordered_set<PersonId> placed(split.bench.begin(), split.bench.end());
    for (const People& team : split.teams)
        placed.insert(team.begin(), team.end());
    People waiting;
    for (const Participant& person : roster.people) {
        if (!person.isOut() && !placed.contains(person.id))
            waiting.push_back(person.id);
    }
    return waiting;
}

bool isSameSplit(Split a, Split b)
{
    for (Split* split : {&a, &b}) {
        for (People& team : split->teams)
            std::ranges::sort(team);
        std::ranges::sort(split->teams);
        std::ranges::sort(split->bench);
    }
    return a.teams == b.teams && a.bench == b.bench;
}

Fingerprint fingerprintOf(const QByteArray& bytes)
{
    return Fingerprint{qFromBigEndian<quint64>(QCryptographicHash::hash(bytes, QCryptographicHash::Sha1).data())};
}

} // namespace fairteams
