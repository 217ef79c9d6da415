#pragma once

#include "core/base/Problem.h"
#include "core/model/ActivityView.h"

namespace fairteams {

/// Why the activity cannot be built on the other, if it cannot.
std::optional<Problem> objectionToBasis(const Class& whole, ActivityId activity, ActivityId basis);

/// After a draw. Teams that are used again get their names and colours, and a joined team the colour of its largest
/// part.
void dressLikeBasis(Class& whole, ActivityId activity);

/// Whether the rounds that are not finished differ from what their basis asks for now.
bool missesBasis(const ActivityView& view);

} // namespace fairteams
