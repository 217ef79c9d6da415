#pragma once

#include "core/view/Handout.h"

namespace fairteams {

/// The parts that a file gave, while the name still begins and ends with them. Otherwise "Brooks, Ava" splits at its
/// comma, and any other name before its last word. A single word is a first name.
NameParts partsOf(const QString& name, const NameParts& given);

/// For each person on the roster their first name. Where two are alike, as much of the last name follows as tells them
/// apart: "Sam B.", "Sam Le.", "Sam Lo.".
QStringList firstNames(const Roster& roster);

/// The routes in the order of last names, each named like "Berg, Jan van der".
std::vector<Route> bySurname(std::vector<Route> routes);

} // namespace fairteams
