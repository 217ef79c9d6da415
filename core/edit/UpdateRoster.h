#pragma once

#include "core/model/Roster.h"

#include <map>

namespace fairteams {

/// A roster after an import. No id that the old roster ever gave out goes to someone new.
struct RosterUpdate {
    Roster roster;
    QStringList arrived;              ///< The names of those who are new.
    QStringList gone;                 ///< The names of those who are no longer there.
    std::map<PersonId, PersonId> ids; ///< From each id in the imported roster to the id in the new one.
    int differingRatings = 0;         ///< How many of those who stay have another rating in the imported roster.
};

/// Whose rating counts where both rosters have one.
enum class RatingsFrom { Current, Imported };

/// Appends the imported people. One whose name and email are both there already only gets their blanks filled in.
/// Fails past the limit.
Result<RosterUpdate> addToRoster(const Roster& current, const Roster& imported);

/// The imported people in their order. Those who are still there, matched by email and then by name, keep their id,
/// attendance, star and whatever the import leaves blank.
RosterUpdate updateRoster(const Roster& current, const Roster& imported, RatingsFrom ratings = RatingsFrom::Current);

/// The imported roster under fresh ids.
RosterUpdate replaceRoster(const Roster& current, const Roster& imported);

} // namespace fairteams
