#pragma once

#include "core/base/Problem.h"
#include "core/model/Class.h"
#include <span>

namespace fairteams {

// People go from one class to another. Columns and activities are matched by their names.

/// Adds them with all that is theirs: cells, rules, wishes, roles and stars. A rule with someone who stays behind
/// sleeps until that person follows. Whoever is there already, alike in everything, is not added again. Past a limit it
/// fails, and changes nothing.
Result<Done> bringPeople(Class& target, const Class& source, const People& people);

/// A class without a name of all their people, rules and activities, but without teams. A column says who comes from
/// which, and every activity mixes by it.
Result<Class> combinedClass(std::span<const Class> classes, QDate today);

} // namespace fairteams
