#pragma once

#include "core/read/Worksheet.h"
#include "core/read/Zip.h"

namespace fairteams {

bool isOds(ZipArchive& archive);

/// The sheets that have cells, in the order of their tabs.
Result<std::vector<Worksheet>> readOds(ZipArchive& archive);

} // namespace fairteams
