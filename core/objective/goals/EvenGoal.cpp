#include "core/base/Names.h"
#include "core/base/Tr.h"
#include "core/cells/Numbers.h"
#include "core/objective/goals/Goals.h"
#include "core/objective/goals/Judging.h"
#include <map>

namespace fairteams {

namespace {

/// Points to the teams with the lowest and the highest average.
void judgeEvenColumn(const GoalColumn& column, Judging& judging)
{
    GoalStanding& standing = judging.add(column, judging.areAllProven(LineId::Even));
    standing.conceded = judging.verdict.concession != Concession::None;
    const NumberColumn numbers = readNumbers(column, judging.problem.roster);
    std::map<double, const People*> averages;
    for (const People& team : judging.teams) {
        qint64 total = 0;
        for (const PersonId id : team)
            total += numbers.values[judging.index.position(id)];
        if (!team.empty())
            averages.emplace(static_cast<double>(total) / count(team), &team);
    }
    if (!averages.empty())
        std::tie(standing.lowest, standing.highest) =
            std::pair(averages.begin()->first / Rating::scale, averages.rbegin()->first / Rating::scale);
    if (averages.size() > 1 && numbers.deviation > 0) {
        standing.cost = (averages.rbegin()->first - averages.begin()->first) / numbers.deviation;
        standing.concerned = *averages.begin()->second;
        std::ranges::copy(*averages.rbegin()->second, std::back_inserter(standing.concerned));
    }
    if (!numbers.unread.empty()) {
        judging.note(Tr::tr("“%1” holds no number for %2, so its average counts there.")
                         .arg(column.column.name, joinNames(judging.index.names(numbers.unread), 6)));
    }
}

} // namespace

void addEvenOut(const GoalInput& input, Objective& objective)
{
    const Instance& instance = input.instance;
    for (const GoalColumn& column : columnsFor(GoalKind::Even, input.problem.roster, input.problem.options)) {
        objective.add({.id = LineId::Even,
                       .summed = false,
                       .followed = true,
                       .reported = true,
                       .rugged = true,
                       .comparable = true,
                       .allowance = qRound64(allowedDeviations * EvenTerm::perDeviation)});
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

void judgeEvenOut(Judging& judging)
{
    for (const GoalColumn& column : judging.columns(GoalKind::Even))
        judgeEvenColumn(column, judging);
}

} // namespace fairteams
