#pragma once

#include "core/objective/Sizes.h"

namespace fairteams {

/// As even as the upper limits allow. The earlier teams take those who are left over.
Result<Sizes> sizesWithin(int people, const std::vector<int>& capacities);

/// Gives each value of the columns that are kept the same its teams.
Result<Sizes> sizesByValue(const Roster& roster, const SplitOptions& options);

/// The places of the topics that run. Before a draw has decided on those, it takes all.
Result<Sizes> sizesByTopic(const Roster& roster, const SplitOptions& options, const QStringList& running);

} // namespace fairteams
