#pragma once

#include "core/view/paper/Slips.h"
#include "ui/output/paint/TeamLabel.h"

namespace fairteams {

/// The team of a stop. Beside it stands its room if that is wanted, or its colour's word where there is no room.
TeamLabel labelOfStop(const SlipStop& stop, bool withRoom);

} // namespace fairteams
