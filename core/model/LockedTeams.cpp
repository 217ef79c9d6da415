#include "core/model/LockedTeams.h"

#include <algorithm>
#include <unordered_map>

namespace fairteams {

std::vector<bool> lockedTeams(const Split& split, const Rules& rules)
{
    std::unordered_map<PersonId, int> lockedIn;
    for (const Rule& rule : rules) {
        if (isPinRule(rule))
            lockedIn.emplace(rule.members.front().id, rule.team);
    }
    std::vector<bool> locked(split.teams.size());
    for (int team = 0; team < count(split.teams); ++team) {
        const auto isLockedHere = [&](PersonId id) { return lockedIn.contains(id) && lockedIn.at(id) == team; };
        locked[team] = split.teams[team].size() > 1 && std::ranges::all_of(split.teams[team], isLockedHere);
    }
    return locked;
}

} // namespace fairteams
