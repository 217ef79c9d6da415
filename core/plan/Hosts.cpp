#include "core/plan/Hosts.h"

#include <algorithm>
#include <set>

namespace fairteams {

void pinHosts(Rules& rules, const Split& split, int teams, const Roster& roster)
{
    const RosterIndex index(roster);
    std::set<PersonId> pinned;
    for (const Rule& rule : rules) {
        if (rule.kind == RuleKind::Pin && !rule.members.empty())
            pinned.insert(rule.members.front().id);
    }
    for (int team = 0; team < std::min(count(split.teams), teams); ++team) {
        for (const PersonId id : split.teams[team]) {
            if (index.isPresent(id) && index.find(id)->leader && !pinned.contains(id))
                rules.push_back({RuleKind::Pin, {{id, index.find(id)->name}}, team});
        }
    }
}

Rules rulesWithHosts(const ClassData& data, int round)
{
    Rules rules = data.rules;
    if (data.options.hosts && data.plan.rounds.size() > 1)
        pinHosts(rules, data.plan.rounds[round], count(data.plan.rounds[round].teams), data.roster);
    return rules;
}

} // namespace fairteams
