#pragma once

#include "core/model/Class.h"

namespace fairteams {

/// Gives each column the kind that its cells show. Tags stay tags, and a rating stays a number.
void settleColumnKinds(Class& whole);

} // namespace fairteams
