#pragma once

#include "core/view/GoalChips.h"

namespace fairteams {

/// All that steers the draw: the goals, then together and apart, leaders, new team-mates and locks. The arguments are
/// those of goalChips().
std::vector<GoalChip> ruleChips(const ShownView& data, int round, const Verdict* verdict, bool searched = false);

/// What the editor for keeping people together or apart says while it is empty.
QString groupHint(RuleKind kind);

} // namespace fairteams
