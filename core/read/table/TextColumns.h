#pragma once

#include "core/read/table/Worksheet.h"

namespace fairteams {

/// Whether the row is a header of words that we do not know, over columns of text. Two of these must hold: a cell
/// names a known fact, one word stands over whole names, or a cell is not among the few values that its column repeats.
bool labelsTexts(const Worksheet& sheet, int row);

/// Whether two columns of text are a table, and not the two halves of each name. With spaces after its commas,
/// as in "De Vries, Anna", only a header makes it one.
bool isTableOfTwoTexts(const Worksheet& sheet, bool spacedCommas);

} // namespace fairteams
