#pragma once

#include "core/objective/Instance.h"

namespace fairteams {

struct SizeChoices {
    std::vector<std::vector<int>> sizes;
    bool complete = true; ///< False where there are too many to list.
};

/// The team sizes that cost at most these limits at sizeLevel and orderLevel, less some that groups rule out.
SizeChoices sizeChoices(const Instance& instance, qint64 sizeLimit, qint64 orderLimit);

} // namespace fairteams
