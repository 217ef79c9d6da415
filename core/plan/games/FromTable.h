#pragma once

#include "core/base/Problem.h"
#include "core/model/ActivityView.h"

namespace fairteams {

// The next round from the table: finals, or winners move up.

enum class FromTable { Finals, SemiFinals, WinnersUp };

/// Those that the games allow now. None until every team has a result, and none once the finals have begun.
std::vector<FromTable> choicesFromTable(const ActivityView& data);

/// The plan with the first games of that choice, in place of those that were to come after the last score.
Result<Plan> planFromTable(ActivityView data, FromTable choice);

/// Whether more games follow from the plan's last ones, as finals do from groups.
bool goesOnFromTable(const ActivityView& data);

/// The plan with those. It fails while a game that needs a winner has none.
Result<Plan> planGoingOn(const ActivityView& data);

/// The plan after a result of this step has changed. Later games follow the table again, and keep their score if they
/// keep their teams. A round of winners moving up that has a score stays as it was played.
Plan planFollowingTable(ActivityView data, int step);

} // namespace fairteams
