#pragma once

#include "core/edit/people/LineIdentities.h"

namespace fairteams {

/// Makes the people of a typed list those of the class. A line changes only what is typed differently in it than
/// before, and only its person's name, star, tags and mark in this activity's rating column. `earlier` may not point
/// into `whole`.
void applyTypedList(Class& whole, ActivityId activity, const ImportedTable& typed,
                    const std::vector<LineIdentities::Earlier>& earlier);

/// Moves the numbers of names like "Ava 8" to the ratings.
void readLooseRatings(Class& whole, ActivityId activity);

/// Moves what looks like a mark or a remark out of each name, to a private note.
void moveNameTailsToNotes(Class& whole, ActivityId activity);

/// Whether the lines that gave `typed` describe the roster.
bool isTypedAlike(const ImportedTable& typed, const Roster& roster);

} // namespace fairteams
