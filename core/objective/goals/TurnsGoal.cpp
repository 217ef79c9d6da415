#include "core/objective/goals/Goals.h"

namespace fairteams {

std::vector<int> turnsInLargerTeams(const std::vector<Split>& rounds, const People& people)
{
    std::unordered_map<PersonId, int> had;
    for (const Split& round : rounds) {
        std::vector<int> sizes(round.teams.size());
        std::ranges::transform(round.teams, sizes.begin(), [](const People& team) { return count(team); });
        const int usual = usualSize(sizes);
        for (const People& team : round.teams) {
            if (count(team) <= usual)
                continue;
            for (const PersonId id : team)
                ++had[id];
        }
    }
    std::vector<int> turns(people.size());
    std::ranges::transform(people, turns.begin(), [&](PersonId id) { return had[id]; });
    return turns;
}

TurnTerm turnsToTake(const GoalInput& input)
{
    const Instance& instance = input.instance;
    TurnTerm term;
    term.usual = usualSize(instance.targets);
    if (std::ranges::max(instance.targets) == term.usual)
        return {};
    term.fewestFirst = turnsInLargerTeams(input.problem.earlier, instance.people);
    term.byUnit.resize(instance.units.size());
    for (int person = 0; person < count(instance.people); ++person)
        term.byUnit[instance.unitOf[person]] += term.fewestFirst[person];
    std::ranges::sort(term.fewestFirst);
    return term.fewestFirst.back() > 0 ? term : TurnTerm();
}

} // namespace fairteams
