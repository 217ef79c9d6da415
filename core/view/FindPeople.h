#pragma once

#include "core/view/Programme.h"

namespace fairteams {

/// Those whose name holds the text, whatever its case and accents. Nobody for a blank text.
People peopleMatching(const Roster& roster, const QString& text);

/// "Ava Lee: Red → Blue → Green", or that they are absent; on an agenda, that for each activity. For several people,
/// a line for each of the first few.
QString routesText(const Programme& programme, const People& people);

} // namespace fairteams
