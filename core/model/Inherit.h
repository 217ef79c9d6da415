#pragma once

#include "core/model/ActivityView.h"

namespace fairteams {

/// Gives a view the teams of its basis, and a rule for each in the place of those that it had.
void inherit(ActivityView& view, const QString& activity, const TeamList& teams, const Plan& plan);

/// "Join the teams of “Pairs”".
QString describe(Relation relation, const QString& activity);

} // namespace fairteams
