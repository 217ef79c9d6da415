#include "core/cells/Numbers.h"
#include "core/objective/goals/Goals.h"

namespace fairteams {

void addEvenOut(const GoalInput& input, Objective& objective)
{
    const Instance& instance = input.instance;
    for (const GoalColumn& column : columnsFor(GoalKind::Even, input.problem.roster, input.problem.options)) {
        objective.add({LineId::Even, false});
        const NumberColumn read = readNumbers(column, input.problem.roster);
        const qint64 lowest = std::ranges::min(read.values);
        SpreadTerm values;
        values.skills.resize(instance.units.size());
        values.unitSizes.resize(instance.units.size());
        for (int person = 0; person < count(input.persons); ++person) {
            values.ratings.push_back(read.values[input.rosterPosition(person)] - lowest);
            values.skills[instance.unitOf[person]] += values.ratings.back();
            ++values.unitSizes[instance.unitOf[person]];
        }
        objective.even.columns.push_back({std::move(values), read.deviation});
    }
    objective.even.level = objective.levelOf(LineId::Even);
}

} // namespace fairteams
