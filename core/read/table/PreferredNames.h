#pragma once

#include "core/read/table/TableLayout.h"

namespace fairteams {

/// Moves the layout's names to the columns of preferred names, where the sheet has such beside the legal ones.
void takePreferredNames(const Worksheet& sheet, TableLayout& layout);

} // namespace fairteams
