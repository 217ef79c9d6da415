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
    QString keyOf(const Participant& person) const { return valueKey(cellOf(person)); }
};

/// The goals of one kind, in order of rank. Choices count only while they make the teams.
std::vector<GoalColumn> columnsFor(GoalKind kind, const Roster& roster, const SplitOptions& options);

/// What a column of "Nobody alone" asks about this person: the key of their value, or nothing.
QString watchedValue(const GoalColumn& column, const Participant& person);

/// Whether "A friend each" is a goal, by a column or by typed wishes.
inline bool hasWishes(const SplitOptions& options)
{
    return options.has(GoalKind::Friends) || !options.wishes.empty();
}

} // namespace fairteams
