#pragma once

#include "core/read/TeamNames.h"
#include "core/read/table/Worksheet.h"
#include <optional>
#include <span>

namespace fairteams {

/// Where a sheet has a column or a row for each team, the same with a row for each person, under Name and Group.
std::optional<Worksheet> withTeamsStacked(const Worksheet& sheet, Headings headings = Headings::Guess);

/// The start of such a sheet: its header.
Worksheet emptyStack(const Worksheet& sheet, int firstLine, int teams);

/// Adds the people of a band, whose first row has their headings. False if some stand under none.
bool stackBand(Worksheet& stack, std::span<const SheetRow> band, int firstColumn, int width);

} // namespace fairteams
