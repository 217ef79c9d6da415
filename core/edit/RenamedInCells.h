#pragma once

#include "core/model/Class.h"

namespace fairteams {

/// Where a cell of a column of people named somebody who has another name now, it gets the new one. A name that still
/// fits anyone stays as it is.
void followRenames(Class& edited, const Class& before);

} // namespace fairteams
