#pragma once

#include "core/model/ActivityView.h"

namespace fairteams {

/// Makes a draw of the history the current teams again, under the names that they had. Attendance stays as it is.
void restorePastDraw(Class& whole, ActivityId activity, int position);

/// The entry that records the view's teams as they are attended.
PastDraw pastDrawOf(const ActivityView& view, QDate today);

/// Turns the history on and adds the entry, in the place of one of its day for the same plan.
void remember(Class& whole, const PastDraw& past);

} // namespace fairteams
