#pragma once

#include "core/model/WholeClass.h"

namespace fairteams {

/// Takes the changes to one activity's view into the class. A column without an id is the class's column of that
/// name, or else a new one. A column that the view has lost goes, with every goal on it.
void storeView(WholeClass& whole, ActivityId activity, const ClassData& before, const ClassData& after);

/// The class whose only activity has this view.
WholeClass asClass(const ClassData& view);

/// Lets no activity refer to a column that is gone.
void forgetLostColumns(WholeClass& whole);

} // namespace fairteams
