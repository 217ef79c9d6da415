#pragma once

#include "core/view/GoalChips.h"

namespace fairteams {

/// All that steers the draw: the goals, then the typed rules, the basis, leaders, new team-mates and locks. The
/// arguments are those of goalChips().
std::vector<GoalChip> ruleChips(const ShownView& data, int round, const Verdict* verdict, bool searched = false);

} // namespace fairteams
