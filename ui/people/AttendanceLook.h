#pragma once

#include "core/model/Roster.h"

#include <QPalette>

namespace fairteams {

/// A tick for someone who takes part, a dash for someone who is here but does not, and an empty box for an absentee.
void paintAttendance(QPainter& painter, const QRectF& area, Attendance attendance, const QPalette& palette);

/// "here", "not playing" and so on, to follow a name.
QString attendanceWords(Attendance attendance);

/// Whether they are here without taking part.
inline bool looksOn(Attendance attendance)
{
    return attendance != Attendance::Here && attendance != Attendance::Absent;
}

} // namespace fairteams
