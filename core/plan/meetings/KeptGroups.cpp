#include "core/plan/meetings/KeptGroups.h"

#include <map>
#include <numeric>

namespace fairteams {

std::vector<std::vector<int>> keptGroups(const Roster& roster, const Rules& rules)
{
    const RosterIndex index(roster);
    std::vector<int> parents(roster.people.size());
    std::iota(parents.begin(), parents.end(), 0);
    const auto rootOf = [&](int person) {
        while (parents[person] != person)
            person = parents[person] = parents[parents[person]];
        return person;
    };
    std::map<int, int> firstPinnedTo;
    for (const Rule& rule : rules) {
        const People people = rule.kind == RuleKind::Apart ? People{} : boundPeople(rule, index);
        for (const PersonId id : people) {
            const int person = index.position(id);
            const int mate = rule.kind == RuleKind::Pin ? firstPinnedTo.try_emplace(rule.team, person).first->second
                                                        : index.position(people.front());
            const int root = rootOf(mate);
            parents[rootOf(person)] = root;
        }
    }
    std::vector<std::vector<int>> groups(parents.size());
    for (int person = 0; person < count(parents); ++person)
        groups[rootOf(person)].push_back(person);
    std::erase_if(groups, [](const std::vector<int>& group) { return group.size() < 2; });
    return groups;
}

} // namespace fairteams
