#pragma once

#include "core/objective/Instance.h"

namespace fairteams {

struct SizeChoices {
    std::vector<std::vector<int>> sizes;
    bool complete = true; ///< False where there are too many to list.
};

/// No split has a smaller cost at sizeLevel.
qint64 sizeFloor(const Instance& instance);

/// The team sizes that cost at most these ceilings at sizeLevel and orderLevel, less some that groups rule out.
SizeChoices sizeChoices(const Instance& instance, qint64 sizeCeiling, qint64 orderCeiling);

} // namespace fairteams
