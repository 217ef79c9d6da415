#include "core/plan/LeaderTurns.h"

#include "core/objective/RuleGraph.h"
#include "core/objective/Sizes.h"

#include <algorithm>
#include <map>

namespace fairteams {

People leadersInTurn(const ActivityView& data, Random& random)
{
    const Result<Sizes> sizes = sizesFor(data.roster, data.options);
    std::map<PersonId, std::pair<int, int>> turns; // How often, and in which entry last.
    for (int entry = 0; entry < count(data.history.draws); ++entry) {
        for (const PersonId id : data.history.draws[entry].leaders)
            turns[id] = {turns[id].first + 1, entry};
    }
    People candidates = unplaced({}, data.roster);
    random.shuffle(candidates);
    std::ranges::stable_sort(candidates, {}, [&](PersonId id) { return turns[id]; });
    const RuleGraph graph = buildRuleGraph(count(candidates), constraintsFor(data.rules, candidates));
    std::vector<bool> led(graph.units.size());
    People leaders;
    if (!sizes)
        return leaders;
    for (int at = 0; at < count(candidates) && leaders.size() < sizes->teams.size(); ++at) {
        if (!led[graph.unitOf[at]])
            leaders.push_back(candidates[at]);
        led[graph.unitOf[at]] = true;
    }
    return leaders;
}

} // namespace fairteams
