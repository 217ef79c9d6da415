#pragma once

#include "core/export/TeamTable.h"
#include "core/view/Handout.h"

namespace fairteams {

struct NamedTable {
    QByteArray name;
    OutputTable table;
};

/// An .xlsx workbook. It leaves no file behind.
Result<QByteArray> workbookOf(const std::vector<NamedTable>& sheets);

/// With the columns of the CSV on its first sheet and, for several rounds, a sheet by person.
Result<QByteArray> teamsWorkbook(const Handout& handout);

} // namespace fairteams
