#pragma once

#include "core/read/ImportedTable.h"
#include "core/read/table/AttendanceColumn.h"

namespace fairteams {

/// Says what was guessed, and what was left unread.
QStringList layoutNotes(const Worksheet& sheet, const TableLayout& layout);

/// Says who is absent by which column, or why no column was used; empty if there is nothing to say.
QString attendanceNote(const Worksheet& sheet, const TableLayout& layout, const TableAttendance& attendance,
                       const ImportedTable& table);

} // namespace fairteams
