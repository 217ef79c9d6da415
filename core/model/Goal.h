#pragma once

#include "core/model/Column.h"

#include <vector>

namespace fairteams {

enum class GoalKind {
    Mix, ///< Each value is spread over the teams.
};

/// One use of one column in a draw.
struct Goal {
    GoalKind kind = GoalKind::Mix;
    ColumnId column = ColumnId::None;

    bool operator==(const Goal&) const = default;
};

/// Goals of one kind rank in this order, the most important first.
using Goals = std::vector<Goal>;

} // namespace fairteams
