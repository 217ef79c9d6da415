#include "core/plan/meetings/MeetingCounts.h"

#include "core/model/Names.h"

#include <map>
#include <unordered_set>

namespace fairteams {

namespace {

std::map<std::pair<QString, PersonId>, QString> namesWorthCounting(const Roster& roster,
                                                                   const std::vector<Split>& splits)
{
    std::unordered_set<PersonId> players;
    for (const Split& split : splits) {
        for (const People& team : split.teams)
            players.insert(team.begin(), team.end());
    }
    std::map<std::pair<QString, PersonId>, QString> names;
    for (const Person& person : roster.people) {
        if (!person.absent || players.contains(person.id))
            names.emplace(std::pair(sortKey(person.name), person.id), person.name);
    }
    return names;
}

} // namespace

MeetingCounts::MeetingCounts(const Roster& roster, const std::vector<Split>& splits)
{
    std::unordered_map<PersonId, int> positions;
    for (const auto& [key, name] : namesWorthCounting(roster, splits)) {
        positions[key.second] = count(m_names);
        m_names += name;
    }
    m_teamsOfPerson.resize(m_names.size());
    for (const Split& split : splits) {
        for (const People& team : split.teams) {
            std::vector<int>& members = m_teams.emplace_back();
            for (const PersonId id : team) {
                if (const auto found = positions.find(id); found != positions.end()) {
                    members.push_back(found->second);
                    m_teamsOfPerson[found->second].push_back(count(m_teams) - 1);
                }
            }
        }
    }
}

std::vector<int> MeetingCounts::meetingsOf(int person) const
{
    std::vector<int> meetings(m_names.size());
    for (const int team : m_teamsOfPerson[person]) {
        for (const int mate : m_teams[team])
            ++meetings[mate];
    }
    meetings[person] = 0;
    return meetings;
}

} // namespace fairteams
