#include "core/cells/ValueGroups.h"
#include "core/objective/goals/Goals.h"

#include "core/base/Tr.h"
#include "core/objective/goals/Judging.h"
#include <map>
#include <set>

namespace fairteams {

namespace {

/// Points to those who differ from most of their team.
void judgeSameColumn(const GoalColumn& column, Judging& judging)
{
    GoalStanding& standing = judging.add(column, false);
    for (const People& team : judging.teams) {
        std::map<QString, People> holders;
        for (const PersonId id : team)
            holders[column.keyOf(judging.person(id))].push_back(id);
        holders.erase(QString());
        if (holders.size() < 2)
            continue;
        ++standing.cost;
        holders.erase(std::ranges::max_element(holders, {}, [](const auto& entry) { return entry.second.size(); }));
        for (const auto& [value, people] : holders)
            std::ranges::copy(people, std::back_inserter(standing.concerned));
    }
}

void judgeNotWithColumn(const GoalColumn& column, Judging& judging)
{
    GoalStanding& standing = judging.add(column, false);
    const NamedPeople named = readNames(judging.problem.roster, {column});
    std::set<std::pair<PersonId, PersonId>> pairs;
    std::set<PersonId> concerned;
    const Seating seating({judging.teams, {}});
    for (const PersonId id : seating.people) {
        for (const PersonId other : named.byPerson[judging.index.position(id)]) {
            if (judging.teamOf(other) == judging.teamOf(id)) {
                pairs.insert(std::minmax(id, other));
                concerned.insert({id, other});
            }
        }
    }
    standing.cost = count(pairs);

    standing.concerned.assign(concerned.begin(), concerned.end());
    judging.noteUnmatched(
        named, Tr::tr("These names fit nobody on the list, or several people, so they keep nobody apart: %1."));
}

} // namespace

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

void addAllowedTeams(const GoalInput& input, Objective& objective)
{
    const Instance& instance = input.instance;
    for (int unit = 0; unit < count(instance.units); ++unit) {
        if (!instance.units[unit].allowed)
            continue;
        objective.seats.levels = {conflictLevel};
        for (int team = 0; team < instance.teams(); ++team) {
            if (!instance.units[unit].mayJoin(team))
                objective.seats.prices[unit].push_back({conflictLevel, team, 1});
        }
    }
}

bool mayShareTeam(const Instance& instance, const Objective& objective, int first, int second)
{
    const Unit& a = instance.units[first];
    const Unit& b = instance.units[second];
    return first == second ||
           ((a.pin == unpinned || b.pin == unpinned || a.pin == b.pin) && objective.same.agree(first, second) &&
            std::ranges::find_first_of(a.aparts, b.aparts) == a.aparts.end());
}

void judgeSame(Judging& judging)
{
    for (const GoalColumn& column : judging.columns(GoalKind::Same))
        judgeSameColumn(column, judging);
}

void judgeNotWith(Judging& judging)
{
    for (const GoalColumn& column : judging.columns(GoalKind::NotWith))
        judgeNotWithColumn(column, judging);
}

} // namespace fairteams
