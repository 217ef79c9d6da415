#pragma once

#include "core/model/Class.h"

namespace fairteams {

/// Appends someone under a new id. The reference holds until the people change.
Person& addPerson(Class& whole, const QString& name);
void removePeople(Class& whole, const People& people);
void setLeader(Class& whole, ActivityId activity, const People& people, bool leader);
/// A blank role takes theirs away.
void setRole(Class& whole, ActivityId activity, const People& people, const QString& role);
/// Writes the person's cell in the activity's rating column, which is made if there is none.
void setRating(Class& whole, ActivityId activity, PersonId person, const QString& cell);
/// The same, but a cell that already means this mark keeps its spelling.
void setRatingIfOther(Class& whole, ActivityId activity, Person& person, const QString& cell);

} // namespace fairteams
