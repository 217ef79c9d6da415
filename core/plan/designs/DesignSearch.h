#pragma once

#include "core/base/Random.h"
#include "core/plan/designs/Design.h"
#include "core/solve/Progress.h"

#include <QtGlobal>

namespace fairteams {

/// Searches base rounds that a symmetry develops into all the wanted rounds, without a repeat. Empty if `steps` run
/// out first or the user stops it; a step is one pair looked at.
Design searchDesign(const DesignShape& shape, qint64 steps, Random& random, const Progress& progress);

} // namespace fairteams
