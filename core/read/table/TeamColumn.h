#pragma once

#include "core/read/ImportedTable.h"
#include "core/read/table/TableLayout.h"

namespace fairteams {

/// The column headed Team, Group or Table, or -1.
int headedTeamColumn(const Worksheet& sheet, const TableLayout& layout);
/// The same, unless its cells say that it holds something else: "Girls" and "Boys", one value, or one for each person.
int guessTeamColumn(const Worksheet& sheet, const TableLayout& layout);

/// The teams that the layout's column gives the people of these rows.
ImportedTeams teamsInColumn(const Worksheet& sheet, const TableLayout& layout, const std::vector<SheetRow>& people);

} // namespace fairteams
