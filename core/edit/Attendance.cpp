#include "core/edit/Attendance.h"

#include <algorithm>
#include <set>

namespace fairteams {

People setAttendance(ActivityView& data, const People& people, Attendance attendance, QDate today, Random random)
{
    const std::set<PersonId> chosen(people.begin(), people.end());
    for (Participant& person : data.roster.people) {
        if (chosen.contains(person.id))
            person.setAttendance(attendance);
    }
    data.attendanceDate = today;
    if (attendance != Attendance::Here || data.plan.rounds.size() != 1 || !data.agendaRounds.empty() ||
        data.plan.rounds.front().played)
        return {};
    People late = unplaced(data.plan.rounds.front(), data.roster);
    std::erase_if(late, [&](PersonId id) { return !chosen.contains(id); });
    return seatWaiting(data, late, std::move(random));
}

People seatWaiting(ActivityView& data, People people, Random random)
{
    Split& split = data.plan.rounds.front();
    split = seatLatecomers(problemFor(data, 0), split, people, random);
    std::erase_if(people, [&](PersonId id) { return split.placeOf(id) == noPlace; });
    return people;
}

People seatNewcomers(ActivityView& data, Random& random)
{
    std::set<PersonId> seated;
    for (int round = 0; round < count(data.plan.rounds); ++round) {
        Split& split = data.plan.rounds[round];
        const People waiting = split.played ? People() : unplaced(split, data.roster);
        if (!waiting.empty())
            split = seatLatecomers(problemFor(data, round), split, waiting, random);
        std::ranges::copy_if(waiting, std::inserter(seated, seated.end()),
                             [&](PersonId id) { return split.placeOf(id) != noPlace; });
    }
    return {seated.begin(), seated.end()};
}

std::vector<Move> movesAfterLeaving(const ActivityView& data)
{
    const Split& split = data.plan.rounds.front();
    return data.activity.kept || attending(split, RosterIndex(data.roster)) == split
               ? std::vector<Move>()
               : mendSizes(problemFor(data, 0), split);
}

bool attendanceChanged(const ActivityView& data)
{
    const RosterIndex index(data.roster);
    return !data.activity.kept && std::ranges::any_of(data.plan.rounds, [&](const Split& split) {
        return !split.played && (attending(split, index) != split || !unplaced(split, data.roster).empty());
    });
}

} // namespace fairteams
