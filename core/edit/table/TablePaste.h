#pragma once

#include "core/model/Roster.h"

namespace fairteams {

/// Whether text that is pasted over selected rows is people, to be matched by name, and not cells for a column.
/// `columns` are those in view, from the name on.
bool isPasteOfPeople(const Roster& roster, const People& selected, const std::vector<int>& columns, int column,
                     const QString& text);

/// The people of rows that hold the table's own `columns`, from the name on; none for any other text.
std::optional<Result<Roster>> peopleOfCells(const Roster& roster, const std::vector<int>& columns, const QString& text);

} // namespace fairteams
