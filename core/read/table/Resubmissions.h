#pragma once

#include "core/read/table/TableLayout.h"

namespace fairteams {

/// The positions of one person's rows, from the first sent to the last: by a column of times where that leaves no
/// doubt, else as they stand.
std::vector<int> inOrderOfSending(const Worksheet& sheet, std::vector<int> rows);

/// The rows as one, in which a later cell takes the place of an earlier one unless it is blank. The name is spelled
/// as in the first.
SheetRow latestAnswers(const Worksheet& sheet, const TableLayout& layout, const std::vector<int>& rows);

} // namespace fairteams
