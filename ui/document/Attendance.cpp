#include "ui/document/Attendance.h"

#include "core/model/Tr.h"

#include "ui/document/TeamEdits.h"

#include <set>

namespace fairteams {

void setAbsent(Document& document, const People& people, bool absent, QDate today)
{
    const RosterIndex index(document.data().roster);
    People late;
    document.edit(absent ? Tr::tr("Mark as absent") : Tr::tr("Mark as here"), [&](ClassData& data) {
        for (const PersonId id : people) {
            if (const int position = index.position(id); position >= 0)
                data.roster.people[position].absent = absent;
        }
        data.attendanceDate = today;
        if (!absent && data.plan.rounds.size() == 1 && !data.plan.rounds.front().played) {
            const std::set<PersonId> arrived(people.begin(), people.end());
            late = unplaced(data.plan.rounds.front(), data.roster);
            std::erase_if(late, [&](PersonId id) { return !arrived.contains(id); });
            seatInPlan(data, late, document.random());
        }
    });
    if (!late.empty())
        emit document.seated(late);
}

} // namespace fairteams
