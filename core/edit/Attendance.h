#pragma once

#include "core/plan/repair/Adjust.h"

namespace fairteams {

/// Sets whether people are here, and notes the day. In a plan of one round, a latecomer who had no team joins the
/// best one. Gives those who did.
People setAttendance(ActivityView& data, const People& people, Attendance attendance, QDate today, Random random);

/// Gives these people, who have no place in a plan of one round, the best that keeps the rules. Gives those who got
/// one.
People seatWaiting(ActivityView& data, People people, Random random);

/// The same for everyone without a place, in every round that is not finished. Nobody else moves.
People seatNewcomers(ActivityView& data, Random& random);

// Kept teams wait for their absentees, so the next two find nothing to mend in them.

/// In a plan of one round that someone has left: the moves that would even it out.
std::vector<Move> movesAfterLeaving(const ActivityView& data);

/// Whether people have come or gone since a round that is not played yet was drawn.
bool attendanceChanged(const ActivityView& data);

} // namespace fairteams
