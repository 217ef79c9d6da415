#include "ui/document/Attendance.h"

#include "core/edit/Attendance.h"
#include "core/model/Tr.h"

namespace fairteams {

void setAbsent(Document& document, const People& people, bool absent, QDate today)
{
    People late;
    document.edit(absent ? Tr::tr("Mark as absent") : Tr::tr("Mark as here"),
                  [&](ClassData& data) { late = setAbsent(data, people, absent, today, document.random()); });
    if (!late.empty())
        emit document.seated(late);
}

} // namespace fairteams
