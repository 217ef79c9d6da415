#pragma once

#include "core/cells/CellValues.h"
#include "core/model/SplitOptions.h"

namespace fairteams {

/// A goal with the column that it reads, which may be the rating's.
struct GoalColumn {
    Goal goal;
    Column column;
    bool isRating = false;

    QString cellOf(const Participant& person) const;
    /// Equal for cells that hold one value; empty for a blank.
    QString keyOf(const Participant& person) const { return valueKey(cellOf(person), column.kind); }
};

/// The goals of one kind, in order of rank. Choices count only while they make the teams.
std::vector<GoalColumn> columnsFor(GoalKind kind, const Roster& roster, const SplitOptions& options);

/// The columns that are mixed, in order of rank: those of goals, then the tags from A to Z.
std::vector<GoalColumn> mixedColumns(const Roster& roster, const SplitOptions& options);

/// Whether "A friend each" is a goal, by a column or by typed wishes.
inline bool hasWishes(const SplitOptions& options)
{
    return options.has(GoalKind::Friends) || !options.wishes.empty();
}

} // namespace fairteams
