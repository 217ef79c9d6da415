#pragma once

#include "core/write/Handout.h"
#include "core/write/TeamTable.h"

#include "core/model/WholeClass.h"

namespace fairteams {

/// The spreadsheet given back: a row for each person of the class, in its order, with their columns, whether they are
/// here, and their team in each round of the handout. Pupils get no emails, and only the columns shown to everyone.
OutputTable personSheet(const WholeClass& whole, const Handout& handout);

} // namespace fairteams
