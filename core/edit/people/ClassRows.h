#pragma once

#include "core/model/Class.h"
#include "core/read/ImportedTable.h"
#include <span>

namespace fairteams {

// People of a class as rows, to be compared with what is read, or carried to another class.

/// With all that the class knows of them, and the activity's rating as the rating. Only columns that they fill come
/// along.
ImportedTable rowsOf(const Class& whole, ActivityId activity, std::span<const Person> people);

/// With only what a typed line holds: name, rating, star and tags.
ImportedTable typedRowsOf(const Roster& roster);

} // namespace fairteams
