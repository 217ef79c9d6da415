#pragma once

#include "core/plan/meetings/PairMeetings.h"

namespace fairteams {

/// The meetings as a table by name.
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
    PairMeetings m_meetings{{}, {}};
    std::vector<int> m_positions; ///< In the roster, by row.
};

} // namespace fairteams
