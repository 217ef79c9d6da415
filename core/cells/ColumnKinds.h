#pragma once

#include "core/model/Class.h"

namespace fairteams {

/// Gives each column the kind that its cells and its name show, if they differ from those `before`. Tags stay tags, a
/// rating stays a number, and a kind that the user chose stays too.
void settleColumnKinds(Class& whole, const Class& before = {});

/// How the marks of a column of numbers are written.
MarkKind markKindOf(const Class& whole, ColumnId column);

} // namespace fairteams
