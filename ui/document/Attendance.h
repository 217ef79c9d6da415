#pragma once

#include "ui/document/Document.h"

namespace fairteams {

/// Marks people as absent or here, and notes the day, in one undo step. Every change of attendance goes through it.
/// In a plan of one round, a latecomer who had no team joins the best one.
void setAttendance(Document& document, const People& people, Attendance attendance, QDate today);

/// The same for a tick box.
void setAbsent(Document& document, const People& people, bool absent, QDate today);

} // namespace fairteams
