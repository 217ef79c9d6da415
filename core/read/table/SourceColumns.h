#pragma once

#include "core/read/Import.h"
#include "core/read/table/TableLayout.h"

namespace fairteams {

/// Notes what it takes to give the sheet back as it came. `people` are the rows of the imported people.
void noteSourceColumns(const Worksheet& sheet, const TableLayout& layout, const std::vector<SheetRow>& people,
                       Imported& imported);

} // namespace fairteams
