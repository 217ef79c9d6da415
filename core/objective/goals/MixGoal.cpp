#include "core/objective/goals/Goals.h"

#include "core/base/Names.h"
#include "core/cells/CellValues.h"

#include <QHash>
#include <QSet>

#include <map>

namespace fairteams {

std::vector<Column> mixedColumns(const Roster& roster, const SplitOptions& options)
{
    std::vector<Column> columns;
    QSet<QString> taken;
    for (const Goal& goal : options.goals) {
        if (const Column* column = roster.column(goal.column);
            goal.kind == GoalKind::Mix && column != nullptr && !taken.contains(column->name)) {
            columns.push_back(*column);
            taken += column->name;
        }
    }
    std::map<QString, Column> tags;
    for (const Column& column : roster.columns) {
        if (column.isTag() && !taken.contains(column.name))
            tags.emplace(sortKey(column.name), column);
    }
    for (const auto& [key, tag] : tags)
        columns.push_back(tag);
    return columns;
}

void addMix(const GoalInput& input, Objective& objective)
{
    // Columns past this many share one line, which keeps the price of a move small.
    constexpr int mostRanked = 24;
    QMap<ColumnId, int> rank;
    std::vector<int> levels;
    const std::vector<Column> columns = mixedColumns(input.problem.roster, input.problem.options);
    for (const Column& column : columns) {
        rank[column.id] = count(levels);
        if (count(levels) < mostRanked)
            levels.push_back(objective.add({LineId::Mix}));
        else
            levels.push_back(levels.back());
    }
    if (levels.empty())
        return;
    const MixedValues values(input.problem.roster, columns);
    std::map<std::pair<int, QString>, std::vector<int>> holders;
    for (int person = 0; person < count(input.persons); ++person) {
        for (const auto& [column, value] : input.persons[person]->cells.asKeyValueRange()) {
            if (!rank.contains(column))
                continue;
            for (const QString& key : values.keysOf(column, value))
                holders[{rank[column], key}].push_back(person);
        }
    }
    for (const auto& [key, people] : holders)
        objective.counts.add({levels[key.first], Shape::Share}, people, input.instance);
}

} // namespace fairteams
