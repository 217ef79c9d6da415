#pragma once

#include "core/model/Class.h"
#include "core/read/ImportedTable.h"

namespace fairteams {

/// Whether text that is pasted over selected rows is people, to be matched by name, and not cells for a column.
/// `columns` are those in view, from the name on.
bool isPasteOfPeople(const Class& whole, ActivityId activity, const People& selected, const std::vector<int>& columns,
                     int column, const QString& text);

/// The people of rows that hold the table's own `columns`, from the name on; none for any other text.
std::optional<Result<ImportedTable>> peopleOfCells(const Class& whole, ActivityId activity,
                                                   const std::vector<int>& columns, const QString& text);

} // namespace fairteams
