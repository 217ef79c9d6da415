#pragma once

#include "core/export/TeamTable.h"
#include "core/view/Handout.h"

#include "core/model/Class.h"

namespace fairteams {

/// The spreadsheet given back: a row for each person of the class, in its order, with its own columns as they came,
/// whether they are here, their team in each round of the handout, and whether they host. Pupils get the rows from A to
/// Z, no emails, and only the columns shown to everyone.
OutputTable personSheet(const Class& whole, const Handout& handout);

} // namespace fairteams
