#include "core/cells/ValueGroups.h"
#include "core/objective/goals/Goals.h"

#include <map>

namespace fairteams {

void addSame(const GoalInput& input, Objective& objective)
{
    const Roster& roster = input.problem.roster;
    const std::vector<GoalColumn> columns = columnsFor(GoalKind::Same, roster, input.problem.options);
    if (columns.empty())
        return;
    SameTerm& same = objective.same;
    same.columns = count(columns);
    same.byUnit.resize(input.instance.units.size());
    same.groupOf.assign(input.instance.units.size(), anyGroup);
    const ValueGroups groups = valueGroups(roster, columns);
    std::map<std::pair<int, QString>, int> numbers;
    for (int person = 0; person < count(input.persons); ++person) {
        const int unit = input.instance.unitOf[person];
        same.groupOf[unit] = qMax(same.groupOf[unit], groups.groupOf[input.rosterPosition(person)]);
        for (int column = 0; column < count(columns); ++column) {
            const QString key = columns[column].keyOf(*input.persons[person]);
            if (key.isEmpty())
                continue;
            const int value = numbers.try_emplace({column, key}, count(numbers)).first->second;
            if (std::ranges::count(same.byUnit[unit], value, &SameTerm::Value::value) == 0)
                same.byUnit[unit].push_back({column, value});
        }
    }
    same.values = count(numbers);
}

void addPlaces(const GoalInput& input, Objective& objective)
{
    objective.places = {input.instance.ranges, input.instance.sizeGoal == SizeGoal::Free};
}

} // namespace fairteams
