#pragma once

#include "core/model/Plan.h"

namespace fairteams {

/// How often people shared a team, counted for one person at a time, so that it needs no room for every pair.
class MeetingCounts
{
public:
    MeetingCounts() = default;
    /// Covers those on the roster who are present or are in a team of some split.
    MeetingCounts(const Roster& roster, const std::vector<Split>& splits);

    /// A-Z. People are known by their position here.
    const QStringList& names() const { return m_names; }
    /// The meetings with each person; 0 with themselves.
    std::vector<int> meetingsOf(int person) const;

private:
    QStringList m_names;
    std::vector<std::vector<int>> m_teams;
    std::vector<std::vector<int>> m_teamsOfPerson;
};

} // namespace fairteams
