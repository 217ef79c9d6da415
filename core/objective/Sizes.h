#pragma once

#include "core/model/SplitOptions.h"

namespace fairteams {

/// The sizes that the options ask for, before any rule forces others.
struct Sizes {
    std::vector<int> teams;
    int bench = 0;
    bool even = false; ///< The sizes are just "as even as possible", rather than chosen one by one.
    bool lone = false; ///< People per team leaves one person alone in the last team.
};

Result<Sizes> sizesFor(int people, const SplitOptions& options);

/// Whether the last of these teams is one person whom "people per team" left alone, and so outside the spread.
bool endsWithLonePerson(const std::vector<int>& sizes, const SplitOptions& options);

/// Reads "5, 3, 2".
Result<std::vector<int>> parseSizes(const QString& text);

/// "7, 7, 6, 6", or for many teams "12 × 5, 3 × 4".
QString sizesText(const std::vector<int>& sizes);

} // namespace fairteams
