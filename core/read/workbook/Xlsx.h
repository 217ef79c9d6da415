#pragma once

#include "core/read/table/Worksheet.h"
#include "core/read/workbook/Zip.h"

namespace fairteams {

bool isXlsx(ZipArchive& archive);

/// The worksheets that have cells, in the order of their tabs. A formula gives its last calculated value.
Result<std::vector<Worksheet>> readXlsx(ZipArchive& archive);

} // namespace fairteams
