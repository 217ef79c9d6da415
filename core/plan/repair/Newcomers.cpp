#include "core/plan/repair/Newcomers.h"

#include <algorithm>
#include <set>

namespace fairteams {

Seated withNewcomersSeated(ActivityView data, Random& random)
{
    std::set<PersonId> seated;
    for (int round = 0; round < count(data.plan.rounds); ++round) {
        Split& split = data.plan.rounds[round];
        const People waiting = unplaced(split, data.roster);
        if (split.played || waiting.empty())
            continue;
        split = seatLatecomers(problemFor(data, round), split, waiting, random);
        std::ranges::copy_if(waiting, std::inserter(seated, seated.end()),
                             [&](PersonId id) { return split.placeOf(id) != noPlace; });
    }
    return {std::move(data.plan), {seated.begin(), seated.end()}};
}

std::vector<Move> movesAfterLeaving(const ActivityView& data)
{
    const Split& split = data.plan.rounds.front();
    if (data.activity.kept || attending(split, RosterIndex(data.roster)) == split)
        return {};
    return mendSizes(problemFor(data, 0), split);
}

bool attendanceChanged(const ActivityView& data)
{
    const RosterIndex index(data.roster);
    return !data.activity.kept && std::ranges::any_of(data.plan.rounds, [&](const Split& split) {
        return !split.played && (attending(split, index) != split || !unplaced(split, data.roster).empty());
    });
}

} // namespace fairteams
