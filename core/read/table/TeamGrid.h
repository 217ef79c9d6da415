#pragma once

#include "core/read/TeamNames.h"
#include "core/read/table/Worksheet.h"
#include <optional>

namespace fairteams {

/// Where a sheet has a column or a row for each team, the same with a row for each person, under Name and Group.
std::optional<Worksheet> withTeamsStacked(const Worksheet& sheet, Headings headings = Headings::Guess);

} // namespace fairteams
