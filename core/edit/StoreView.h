#pragma once

#include "core/model/Class.h"

namespace fairteams {

/// Takes the changes to one activity's view into the class. A column without an id is the class's column of that
/// name, or else a new one. A column that the view has lost goes, with every goal on it.
void storeView(Class& whole, ActivityId activity, const ActivityView& before, const ActivityView& after);

/// The class whose only activity has this view.
Class asClass(const ActivityView& view);

/// Lets no activity refer to a column that is gone.
void forgetLostColumns(Class& whole);

} // namespace fairteams
