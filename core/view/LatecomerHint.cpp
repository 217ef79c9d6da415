#include "core/view/LatecomerHint.h"

#include "core/cells/CellValues.h"
#include "core/plan/repair/MoveEvaluator.h"
#include "core/view/GoalOffers.h"
#include <algorithm>
#include <unordered_map>

namespace fairteams {

std::optional<LatecomerHint> latecomerHint(const ActivityView& data, int round, PersonId latecomer)
{
    const auto gender = std::ranges::find_if(data.roster.columns,
                                             [&](const Column& column) { return isGirlsAndBoys(column, data.roster); });
    const RosterIndex index(data.roster);
    const Split split = attending(data.plan.rounds[round], index);
    const int own = split.placeOf(latecomer);
    if (gender == data.roster.columns.end() || own < 0 || split.teams[own].size() < 3)
        return std::nullopt;
    const CellValues values(data.roster, *gender);
    const auto valueOf = [&](PersonId id) { return values.keysOf(index.find(id)->cells.value(gender->id)); };
    const auto holders = [&](int team, PersonId like) {
        return std::ranges::count(split.teams[team], valueOf(like), valueOf);
    };
    if (valueOf(latecomer).isEmpty() || holders(own, latecomer) > 1)
        return std::nullopt;

    MoveEvaluator evaluator(problemFor(data, round), split);
    std::unordered_map<PersonId, int> positions;
    for (const PersonId id : evaluator.people())
        positions.emplace(id, count(positions));
    const Objective& objective = evaluator.objective();
    const Cost now = evaluator.consider({}).cost;
    std::optional<LatecomerHint> best;
    Cost bestCost;
    const auto consider = [&](const LatecomerHint& hint) {
        MoveEvaluator::Steps steps{{positions.at(latecomer), hint.team}};
        if (hint.inExchange != PersonId::None)
            steps.append({positions.at(hint.inExchange), own});
        const MoveEvaluator::Outcome outcome = evaluator.consider(steps);
        // Company outranks mixing and balance, as "Nobody alone" does.
        const bool harms = isBetter(now, outcome.cost, objective.lastLevel()) &&
                           objective.lines[firstDifference(now, outcome.cost, objective.lastLevel())].id < LineId::Mix;
        if (outcome.isLegal() && !harms && (!best || isBetter(outcome.cost, bestCost, objective.lastLevel()))) {
            best = hint;
            bestCost = outcome.cost;
        }
    };
    for (int team = 0; team < count(split.teams); ++team) {
        if (team == own || holders(team, latecomer) == 0)
            continue;
        consider({team});
        for (const PersonId other : split.teams[team]) {
            if (valueOf(other) != valueOf(latecomer) && holders(team, other) != 2)
                consider({team, other});
        }
    }
    return best;
}

} // namespace fairteams
