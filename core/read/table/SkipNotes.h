#pragma once

#include "core/read/table/SkippedRows.h"

namespace fairteams {

/// The reason as a sentence; empty for a person.
QString skipReason(const Worksheet& sheet, RowVerdict verdict);

/// A sentence for each skipped row, or for each run of rows around the table.
QStringList skipNotes(const Worksheet& sheet, const TableLayout& layout, const std::vector<RowVerdict>& verdicts);

} // namespace fairteams
