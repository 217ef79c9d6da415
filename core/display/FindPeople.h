#pragma once

#include "core/model/ClassData.h"

namespace fairteams {

/// Those whose name holds the text, whatever its case and accents. Nobody for a blank text.
People peopleMatching(const Roster& roster, const QString& text);

/// "Ava Lee: Red → Blue → Green", or that they are absent. For several people, a line for each of the first few.
QString routesText(const ClassData& data, const People& people);

} // namespace fairteams
