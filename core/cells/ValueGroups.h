#pragma once

#include "core/cells/GoalColumns.h"

namespace fairteams {

/// Stands for a group where someone's cells are all blank.
constexpr int anyGroup = -1;

/// Those who are present, in groups that agree on the columns that are kept the same.
struct ValueGroups {
    std::vector<int> groupOf; ///< By position in the roster.
    std::vector<int> sizes;   ///< By group, with their values A-Z.
    int blanks = 0;
    int surelyApart = 0; ///< The groups that have a value in every column, so that no two can share a team.
};

/// Someone with only some of the cells blank joins the largest group that they agree with.
ValueGroups valueGroups(const Roster& roster, const std::vector<GoalColumn>& columns);

/// The names of the columns, for a message: “Slot” and “Campus”.
QString quotedNames(const std::vector<GoalColumn>& columns);

} // namespace fairteams
