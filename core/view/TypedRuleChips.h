#pragma once

#include "core/view/GoalChips.h"

namespace fairteams {

/// One for each kind of rule that the editor holds. The arguments are those of goalChips().
std::vector<GoalChip> typedRuleChips(const ShownView& data, const Verdict* verdict, bool searched);

/// For teams that are built on those of another activity.
std::optional<GoalChip> basisChip(const ShownView& data, const Verdict* verdict, bool searched);

/// The ways to build the activity on another, each with the number of teams that is most likely meant.
std::vector<GoalOffer> basisOffers(const Class& whole, ActivityId activity);

/// The words of the offer to make a rule bend.
QString bendOffer(const Rule& rule, const Roster& roster);

} // namespace fairteams
