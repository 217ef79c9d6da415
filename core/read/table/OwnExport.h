#pragma once

#include "core/read/table/TableRoster.h"

#include <functional>

namespace fairteams {

/// The columns that make a table one of our own exports.
struct OwnExport {
    int team = -1;
    int round = -1; ///< -1 where there is one round.
};

/// Recognises a table of just Team, Name, Rating (unless hidden), Leader and Round (if several), in which every row
/// has a name. Any other table keeps its Team column as an ordinary one.
std::optional<OwnExport> asOwnExport(const Worksheet& sheet, const TableLayout& layout);

/// Fills in the people, each once however many rounds they play, with the plan and its team names.
Result<Done> readOwnExport(const Worksheet& sheet, OwnExport columns,
                           const std::function<ImportedRow(const SheetRow&)>& personOf, TableReading& reading);

} // namespace fairteams
