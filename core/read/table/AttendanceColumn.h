#pragma once

#include "core/read/table/TableLayout.h"

namespace fairteams {

/// What a table says of who is not coming.
struct TableAttendance {
    int column = -1;                  ///< -1 where no column says so.
    std::vector<bool> absent = {};    ///< For each of the rows asked about.
    std::vector<int> passedOver = {}; ///< Columns that might say so, where there are several or one names nobody.
};

/// Reads the status, RSVP, Present, Selected or Absent column of the people's rows.
TableAttendance readAttendance(const Worksheet& sheet, const TableLayout& layout, const std::vector<SheetRow>& people);

} // namespace fairteams
