#include "core/objective/goals/Goals.h"

#include "core/base/Names.h"
#include "core/cells/CellValues.h"

#include <QHash>
#include <QSet>

#include "core/cells/HeldValues.h"
#include <map>

namespace fairteams {

void addMix(const GoalInput& input, Objective& objective)
{
    // Columns past this many share one line, which keeps the price of a move small.
    constexpr int mostRanked = 24;
    const std::vector<GoalColumn> columns = mixedColumns(input.problem.roster, input.problem.options);
    if (columns.empty())
        return;
    std::vector<int> levels;
    while (levels.size() < columns.size())
        levels.push_back(count(levels) < mostRanked ? objective.add({LineId::Mix}) : levels.back());

    const HeldValues values(input.problem.roster, columns);
    std::map<HeldValue, std::vector<int>> holders;
    for (int person = 0; person < count(input.persons); ++person) {
        for (const HeldValue& value : values.of(*input.persons[person]))
            holders[value].push_back(person);
    }
    for (const auto& [value, people] : holders)
        objective.counts.add({levels[value.goal], Shape::Share}, people, input.instance);
}

} // namespace fairteams
