#pragma once

#include "core/model/ActivityView.h"

namespace fairteams {

/// Makes a draw of the history the current teams again, under the names that they had. Attendance stays as it is.
void restorePastDraw(Class& whole, ActivityId activity, int position);

/// The entry that records the view's teams as they are attended.
PastDraw pastDrawOf(const ActivityView& view, QDate today);

/// Turns the history on and adds the entry, in the place of one of its day for the same plan.
void remember(Class& whole, const PastDraw& past);

/// Notes that the teams of the activity, or of its agenda, were handed out. They enter the history if a rule uses it.
void handOut(Class& whole, ActivityId activity, QDate today);

/// For a class that is closed: the teams of every activity enter the history if a rule uses it, unless an earlier day
/// has them.
void recordOnClosing(Class& whole, QDate today);

} // namespace fairteams
