#pragma once

#include "core/base/Random.h"
#include "core/model/Class.h"

namespace fairteams {

/// Sets whether people are here, and notes the day. In a plan of one round, a latecomer who had no team joins the
/// best one. Gives those who did.
People setAttendance(Class& whole, ActivityId activity, const People& people, Attendance attendance, QDate today,
                     Random random);

/// Gives these people, who have no place in a plan of one round, the best that keeps the rules. Gives those who got
/// one.
People seatWaiting(Class& whole, ActivityId activity, People people, Random random);

/// The same for everyone without a place, in every round that is not finished. Nobody else moves.
People seatNewcomers(Class& whole, ActivityId activity, Random& random);

} // namespace fairteams
