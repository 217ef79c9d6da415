#include "ui/document/Attendance.h"

#include "core/base/Tr.h"
#include "core/edit/Attendance.h"

namespace fairteams {

void setAbsent(Document& document, const People& people, bool absent, QDate today)
{
    setAttendance(document, people, absent ? Attendance::Absent : Attendance::Here, today);
}

void setAttendance(Document& document, const People& people, Attendance attendance, QDate today)
{
    People late;
    document.edit(Tr::tr("Change the attendance"), [&](ActivityView& data) {
        late = setAttendance(data, people, attendance, today, document.random());
    });
    if (!late.empty())
        emit document.seated(late);
}

} // namespace fairteams
