#pragma once

#include "core/model/Class.h"
#include "core/read/ImportSetup.h"

namespace fairteams {

/// A class for each visible sheet with people, named after it. The sheet on show is read as chosen, and the others
/// take their ratings from a column of the same title. Empty unless there are several.
std::vector<Class> classesOfSheets(const ImportSetup& shown);

} // namespace fairteams
