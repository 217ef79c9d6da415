#pragma once

#include "core/read/table/TableLayout.h"

namespace fairteams {

/// The teachers and coaches among a table's people.
struct StaffRows {
    int column = -1;              ///< The one that gives the roles.
    std::vector<int> people = {}; ///< Positions among the rows asked about.
};

/// Finds staff only where the same column calls more of the rows pupils or players, as teachers may be the
/// participants.
StaffRows findStaff(const Worksheet& sheet, const TableLayout& layout, const std::vector<SheetRow>& people);

} // namespace fairteams
