#include "core/plan/repair/Newcomers.h"

#include <algorithm>
#include <set>

namespace fairteams {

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
