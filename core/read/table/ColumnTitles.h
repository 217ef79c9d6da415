#pragma once

#include "core/read/table/Worksheet.h"

namespace fairteams {

/// A different name for each column: its header, or "Column C".
QStringList columnTitles(const Worksheet& sheet, int header);

/// The column with that very title, else the one whose title holds the text, else the one of that letter or number.
Result<int> findColumn(const QStringList& titles, const QString& wanted);

} // namespace fairteams
