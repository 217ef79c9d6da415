#pragma once

#include "core/read/table/Worksheet.h"

namespace fairteams {

/// Where a sheet holds one list in blocks side by side, the same with the blocks under one another. They show by a
/// header that repeats, by headers such as "Girls" and "Boys" or the names of teams, or by names that each have their
/// own running number.
std::optional<Worksheet> withBlocksStacked(const Worksheet& sheet);

} // namespace fairteams
