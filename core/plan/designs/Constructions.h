#pragma once

#include "core/plan/designs/Design.h"

namespace fairteams {

/// As many of the wanted rounds as a formula gives without a repeat; at least one.
Design constructDesign(const DesignShape& shape);

} // namespace fairteams
