#pragma once

#include "core/model/Roster.h"

#include <map>

namespace fairteams {

/// A roster after an import. No id that the old roster ever gave out goes to someone new.
struct RosterUpdate {
    Roster roster;
    QStringList arrived;              ///< The names of those who are new.
    QStringList gone;                 ///< The names of those who are not in the import, whether they go or are kept.
    std::map<PersonId, PersonId> ids; ///< From each id in the imported roster to the id in the new one.
    int differingRatings = 0;         ///< How many of those who stay have another rating in the imported roster.
    QStringList inDoubt;              ///< Namesakes who were matched by their order alone.
};

/// Whose rating counts where both rosters have one.
enum class RatingsFrom { Current, Imported };

/// What becomes of those who are not in the import.
enum class Missing { Remove, Keep };

struct UpdateChoices {
    RatingsFrom ratings = RatingsFrom::Current;
    Missing missing = Missing::Remove;
    bool takeAttendance = false;
};

/// Appends the imported people. One whose name and email are both there already only gets their blanks filled in.
/// Fails past the limit.
Result<RosterUpdate> addToRoster(const Roster& current, const Roster& imported);

/// The imported people in their order, then any who are kept. Those who are still there keep their id, attendance, star
/// and whatever the import leaves blank. Ratings from two columns of different names are never mixed: those that do
/// not count become an ordinary column.
RosterUpdate updateRoster(const Roster& current, const Roster& imported, UpdateChoices choices = {});

/// Whether the imported ratings come from a column of another name than the current ones.
bool isOtherRatingColumn(const Roster& current, const Roster& imported);

/// The imported roster under fresh ids.
RosterUpdate replaceRoster(const Roster& current, const Roster& imported);

} // namespace fairteams
