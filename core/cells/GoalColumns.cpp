#include "core/cells/GoalColumns.h"

namespace fairteams {

QString GoalColumn::cellOf(const Participant& person) const
{
    if (isRating)
        return person.rating ? toText(*person.rating) : QString();
    return person.cells.value(column.id);
}

std::vector<GoalColumn> columnsFor(GoalKind kind, const Roster& roster, const SplitOptions& options)
{
    std::vector<GoalColumn> columns;
    for (const Goal& goal : options.goals) {
        if (goal.kind != kind || (kind == GoalKind::Choices && options.by != SplitBy::Choices))
            continue;
        // A class keeps no goal of a lost column, and the rating's is the only one that its roster does not list.
        if (const Column* column = roster.column(goal.column))
            columns.push_back({goal, *column});
        else if (!roster.ratingName.isEmpty())
            columns.push_back({goal, {roster.ratingName, ColumnKind::Number, goal.column}, true});
    }
    return columns;
}

QString watchedValue(const GoalColumn& column, const Participant& person)
{
    const QString key = column.keyOf(person);
    return column.goal.value.isEmpty() || key == valueKey(column.goal.value) ? key : QString();
}

} // namespace fairteams
