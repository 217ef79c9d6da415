#pragma once

#include "core/model/Class.h"
#include "core/read/ImportedTable.h"

namespace fairteams {

/// Makes teams that were read the activity's, under their names. `people` has the id of each of the table's.
void adoptTeams(Class& whole, ActivityId activity, const ImportedTeams& teams, const People& people);

} // namespace fairteams
