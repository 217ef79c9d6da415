#pragma once

#include "core/base/Problem.h"

#include <optional>

namespace fairteams {

/// Finds in one pass what puts a text past the limits, before any time or memory goes into reading it.
std::optional<Problem> textLimitProblem(QStringView text);

Problem peopleLimitProblem(int line = 0);
Problem tagLimitProblem(int line = 0);

} // namespace fairteams
