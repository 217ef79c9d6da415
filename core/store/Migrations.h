#pragma once

#include "core/model/Class.h"
#include "core/store/JsonField.h"

namespace fairteams {

// Each step turns the JSON of one version into that of the next. It reads strictly what it changes, and hands the rest
// on for the reader of the current version to check.

/// A class with one activity, whose ratings are a column.
QJsonObject version2From(const JsonField& version1);

/// Teams get ids, and take with them what stood in lists by position. Pins become their activity's locks.
QJsonObject version3From(const JsonField& version2);

/// What can only be worked out from the class once it is read: the ids of plans, the kinds of columns and proofs.
void completeUpgrade(Class& whole, int fromVersion);

} // namespace fairteams
