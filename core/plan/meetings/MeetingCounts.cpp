#include "core/plan/meetings/MeetingCounts.h"

#include "core/base/Names.h"

#include <map>

namespace fairteams {

MeetingCounts::MeetingCounts(const Roster& roster, const std::vector<Split>& splits)
    : m_meetings(roster, splits)
{
    std::map<std::pair<QString, PersonId>, int> rows;
    for (int at = 0; at < count(roster.people); ++at) {
        if (const Participant& person = roster.people[at]; !person.isOut() || m_meetings.hasPlayed(at))
            rows.emplace(std::pair(sortKey(person.name), person.id), at);
    }
    for (const auto& [key, at] : rows) {
        m_names += roster.people[at].name;
        m_positions.push_back(at);
    }
}

std::vector<int> MeetingCounts::meetingsOf(int person) const
{
    BitCounters counters = m_meetings.counters();
    m_meetings.countMates(m_positions[person], 0, counters);
    std::vector<int> byPosition(counters.wordCount() * 64);
    for (int word = 0; word < counters.wordCount(); ++word) {
        counters.forEachCount(word, counters.counted(word), [&](int times, quint64 mates) {
            for (; mates != 0; mates &= mates - 1)
                byPosition[word * 64 + qCountTrailingZeroBits(mates)] = times;
        });
    }
    std::vector<int> meetings(m_positions.size());
    for (int row = 0; row < count(meetings); ++row)
        meetings[row] = row == person ? 0 : byPosition[m_positions[row]];
    return meetings;
}

} // namespace fairteams
