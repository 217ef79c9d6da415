#include "ui/document/Attendance.h"

#include "core/model/Tr.h"

namespace fairteams {

void setAbsent(Document& document, const People& people, bool absent, QDate today)
{
    const RosterIndex index(document.data().roster);
    document.edit(absent ? Tr::tr("Mark as absent") : Tr::tr("Mark as here"), [&](ClassData& data) {
        for (const PersonId id : people) {
            if (const int position = index.position(id); position >= 0)
                data.roster.people[position].absent = absent;
        }
        data.attendanceDate = today;
    });
}

} // namespace fairteams
