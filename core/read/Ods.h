#pragma once

#include "core/read/Sheet.h"
#include "core/read/Zip.h"

namespace fairteams {

bool isOds(ZipArchive& archive);

/// The sheets that have cells, in the order of their tabs.
Result<std::vector<Sheet>> readOds(ZipArchive& archive);

} // namespace fairteams
