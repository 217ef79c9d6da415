#pragma once

#include "core/plan/repair/Adjust.h"

namespace fairteams {

/// The plan with everyone who lacks a place seated, in every round that is not finished, where a place keeps the rules.
/// Nobody else moves.
struct Seated {
    Plan plan;
    People people; ///< Those who got a place.
};

Seated withNewcomersSeated(ActivityView data, Random& random);

// Kept teams wait for their absentees, so the next two find nothing to mend in them.

/// In a plan of one round that someone has left: the moves that would even it out.
std::vector<Move> movesAfterLeaving(const ActivityView& data);

/// Whether people have come or gone since a round that is not played yet was drawn.
bool attendanceChanged(const ActivityView& data);

} // namespace fairteams
