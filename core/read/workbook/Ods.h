#pragma once

#include "core/read/table/Worksheet.h"
#include "core/read/workbook/Zip.h"

namespace fairteams {

bool isOds(ZipArchive& archive);

/// The sheets that have cells, in the order of their tabs.
Result<std::vector<Worksheet>> readOds(ZipArchive& archive);

} // namespace fairteams
