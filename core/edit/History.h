#pragma once

#include "core/model/ActivityView.h"

namespace fairteams {

/// Makes a draw of the history the current teams again, under the names that they had. Attendance stays as it is.
void restorePastDraw(ActivityView& data, int position);

/// Adds the current teams to the history. An entry of today for the same plan is replaced.
void remember(ActivityView& data, QDate today);

/// Gives ids to the plans of a class that was stored without any. The current plan is that of the newest entry if at
/// least three people in four have the same place in both.
void identifyPlans(ActivityView& data);

} // namespace fairteams
