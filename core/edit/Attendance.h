#pragma once

#include "core/base/Random.h"
#include "core/model/Class.h"

namespace fairteams {

/// Sets whether people are here, and notes the day. In a plan of one round, a latecomer who had no team joins the
/// best one. Gives those who did.
People setAttendance(Class& whole, ActivityId activity, const People& people, Attendance attendance, QDate today,
                     Random random);

/// Seats everyone without a place, in every round that is not finished. Nobody else moves.
People seatNewcomers(Class& whole, ActivityId activity, Random& random);

} // namespace fairteams
