#include "core/cells/GoalColumns.h"
#include "core/base/Names.h"
#include <map>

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

std::vector<GoalColumn> mixedColumns(const Roster& roster, const SplitOptions& options)
{
    std::vector<GoalColumn> columns = columnsFor(GoalKind::Mix, roster, options);
    std::erase_if(columns, [](const GoalColumn& each) { return each.isRating; });
    std::map<QString, GoalColumn> tags;
    for (const Column& column : roster.columns) {
        const Goal goal{GoalKind::Mix, column.id};
        if (column.isTag() && std::ranges::count(options.goals, goal) == 0)
            tags.emplace(sortKey(column.name), GoalColumn{goal, column});
    }
    for (const auto& [key, tag] : tags)
        columns.push_back(tag);
    return columns;
}

} // namespace fairteams
