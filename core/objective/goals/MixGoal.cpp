#include "core/objective/goals/Goals.h"

#include "core/base/Names.h"
#include "core/cells/CellValues.h"

#include <QHash>
#include <QSet>

#include "core/cells/HeldValues.h"
#include "core/objective/goals/Judging.h"
#include <map>

namespace fairteams {

namespace {

/// Points to the holders of one value who would be spread better if one of them stood in another team.
void judgeShares(const std::map<int, People>& byTeam, const Judging& judging, GoalStanding& standing)
{
    const qint64 people = judging.players();
    qint64 holders = 0;
    int fewest = byTeam.size() < judging.teams.size() ? 0 : judging.players();
    for (const auto& [team, own] : byTeam) {
        holders += count(own);
        fewest = std::min(fewest, count(own));
    }
    // What a team has beyond its share, times the number of people.
    const auto surplus = [&](int team) {
        const auto own = byTeam.find(team);
        return (own == byTeam.end() ? 0 : count(own->second)) * people - holders * count(judging.teams[team]);
    };
    qint64 least = 0;
    double squares = 0;
    for (int team = 0; team < count(judging.teams); ++team) {
        least = std::min(least, surplus(team));
        squares += static_cast<double>(surplus(team) * surplus(team));
    }
    standing.cost += squares / static_cast<double>(people * people);
    for (const auto& [team, own] : byTeam) {
        // Counts one apart, each a share rounded up or down, are as even as whole people can be.
        const bool isBeyondRounding = count(own) > fewest + 1 || surplus(team) >= people || least <= -people;
        if (own.size() > 1 && surplus(team) - least > people && isBeyondRounding)
            standing.concerned.insert(standing.concerned.end(), own.begin(), own.end());
    }
}

} // namespace

void addMix(const GoalInput& input, Objective& objective)
{
    // Columns past this many share one line, which keeps the price of a move small.
    constexpr int mostRanked = 24;
    const std::vector<GoalColumn> columns = mixedColumns(input.problem.roster, input.problem.options);
    if (columns.empty())
        return;
    const Line line{.id = LineId::Mix, .reported = true, .comparable = true};
    std::vector<int> levels;
    while (levels.size() < columns.size())
        levels.push_back(count(levels) < mostRanked ? objective.add(line) : levels.back());

    const HeldValues values(input.problem.roster, columns);
    std::map<HeldValue, std::vector<int>> holders;
    for (int person = 0; person < count(input.persons); ++person) {
        for (const HeldValue& value : values.of(*input.persons[person]))
            holders[value].push_back(person);
    }
    for (const auto& [value, people] : holders)
        objective.counts.add({levels[value.goal], Shape::Share}, people, input.instance);
}

/// One pass over the cells serves every column, as there may be thousands of tags.
void judgeMix(Judging& judging)
{
    const std::vector<GoalColumn> mixed = mixedColumns(judging.problem.roster, judging.problem.options);
    if (mixed.empty())
        return;
    const int first = count(judging.verdict.goals);
    for (int rank = 0; rank < count(mixed); ++rank)
        judging.add(mixed[rank], judging.isProven(LineId::Mix, rank));

    const HeldValues values(judging.problem.roster, mixed);
    std::map<HeldValue, std::map<int, People>> held;
    for (int team = 0; team < count(judging.teams); ++team) {
        for (const PersonId id : judging.teams[team]) {
            for (const HeldValue& value : values.of(judging.person(id)))
                held[value][team].push_back(id);
        }
    }
    for (const auto& [value, byTeam] : held)
        judgeShares(byTeam, judging, judging.verdict.goals[first + value.goal]);
}

/// The teams of the other activity are the values.
void addAcross(const GoalInput& input, Objective& objective)
{
    if (!input.problem.options.isBuiltOn(Relation::Across))
        return;
    const int level = objective.add({.id = LineId::Across, .reported = true, .comparable = true});
    const std::unordered_map<PersonId, int> positions = input.positions();
    for (const Rule& rule : input.problem.rules) {
        std::vector<int> holders;
        for (const Mention& member : rule.members) {
            if (rule.kind == RuleKind::Across && positions.contains(member.id))
                holders.push_back(positions.at(member.id));
        }
        objective.counts.add({level, Shape::Share}, holders, input.instance);
    }
}

void judgeAcross(Judging& judging)
{
    if (!judging.problem.options.isBuiltOn(Relation::Across) || judging.players() == 0)
        return;
    RuleStanding standing{RuleKind::Across, {}, judging.areAllProven(LineId::Across)};
    for (const Rule& rule : judging.problem.rules) {
        std::map<int, People> byTeam;
        for (const Mention& member : rule.members) {
            if (rule.kind == RuleKind::Across && judging.teamOf(member.id) != noPlace)
                byTeam[judging.teamOf(member.id)].push_back(member.id);
        }
        GoalStanding shares;
        if (!byTeam.empty())
            judgeShares(byTeam, judging, shares);
        if (!shares.concerned.empty())
            standing.missed.push_back(shares.concerned);
    }
    judging.verdict.rules.push_back(std::move(standing));
}

} // namespace fairteams
