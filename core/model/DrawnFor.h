#pragma once

#include "core/model/Plan.h"

namespace fairteams {

/// Fingerprints of an activity's settings, by what it takes to follow a change in them.
struct DrawnFor {
    Fingerprint sizes = Fingerprint::None;
    Fingerprint way = Fingerprint::None; ///< The mode, the rating, and all else that only a new draw can follow.
    Fingerprint goals = Fingerprint::None;
    Fingerprint rules = Fingerprint::None;
    Fingerprint places = Fingerprint::None;
    Fingerprint basis = Fingerprint::None; ///< With the teams that the other activity had.

    bool operator==(const DrawnFor&) const = default;
};

} // namespace fairteams
