#include "core/cells/GoalColumns.h"
#include "core/objective/goals/Goals.h"

#include "core/cells/HeldValues.h"
#include "core/objective/goals/Judging.h"
#include <map>

namespace fairteams {

namespace {

void judgeAloneColumn(const GoalColumn& column, int rank, Judging& judging)
{
    GoalStanding& standing = judging.add(column, judging.isProven(LineId::NeverAlone, rank));
    const HeldValues values(judging.problem.roster, {column});
    for (const People& team : judging.teams) {
        const std::map<HeldValue, int> holders = values.holdersAmong(team, judging.index);
        for (const PersonId id : team) {
            const auto alone = std::ranges::count_if(values.of(judging.person(id)),
                                                     [&](const HeldValue& value) { return holders.at(value) == 1; });
            standing.cost += static_cast<double>(alone);
            if (alone > 0)
                standing.concerned.push_back(id);
        }
    }
}

} // namespace

void addNeverAlone(const GoalInput& input, Objective& objective)
{
    // Holders who can never meet count apart, which tells the floor who is the only one of their group.
    std::vector<Key> groups(input.instance.units.size());
    if (objective.same.isFilledIn()) {
        for (int unit = 0; unit < count(groups); ++unit) {
            for (const SameTerm::Value& own : objective.same.byUnit[unit])
                groups[unit].push_back(own.value);
            std::ranges::sort(groups[unit]);
        }
    }
    for (const GoalColumn& column : columnsFor(GoalKind::NeverAlone, input.problem.roster, input.problem.options)) {
        const HeldValues values(input.problem.roster, {column});
        std::map<std::pair<QString, Key>, std::vector<int>> holders;
        for (int person = 0; person < count(input.persons); ++person) {
            for (const HeldValue& value : values.of(*input.persons[person]))
                holders[{value.key, groups[input.instance.unitOf[person]]}].push_back(person);
        }
        const int level = objective.add(
            {.id = LineId::NeverAlone, .reported = true, .rugged = true, .aboutCompany = true, .comparable = true});
        for (const auto& [value, people] : holders)
            objective.counts.add({level, Shape::Alone}, people, input.instance);
    }
}

void judgeNeverAlone(Judging& judging)
{
    for (int rank = 0; const GoalColumn& column : judging.columns(GoalKind::NeverAlone))
        judgeAloneColumn(column, rank++, judging);
}

} // namespace fairteams
