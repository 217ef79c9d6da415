#pragma once

#include "core/model/ClassData.h"

namespace fairteams {

/// Makes a draw of the history the current teams again, under the names that they had. Attendance stays as it is.
void restorePastDraw(ClassData& data, int position);

} // namespace fairteams
