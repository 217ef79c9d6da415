#pragma once

#include "core/model/Class.h"

namespace fairteams {

/// Something that no class may hold.
struct Breach {
    QString place; ///< As in the class file: "activities[0].rating".
    QString reason;
};

/// The first breach, if there is one. Ids are distinct and below their counters, and all that names a column, a team
/// or an activity names one that the class has. A class file is checked by it, and in tests the outcome of every edit.
std::optional<Breach> checkInvariants(const Class& whole);

} // namespace fairteams
