#pragma once

#include "core/model/Class.h"

namespace fairteams {

/// What an activity does with a column, in a few words for its heading: "rating", "goal", "on cards".
QStringList columnUses(const Column& column, const Activity& activity);

} // namespace fairteams
