#pragma once

#include "core/model/Class.h"
#include "core/read/Import.h"

namespace fairteams {

/// After an import, lets the class remember the columns of its spreadsheet. `people` are the imported ones.
void keepSource(Class& whole, const Imported& imported, const People& people);

} // namespace fairteams
