#pragma once

#include "core/model/ActivityView.h"
#include "core/model/Note.h"

namespace fairteams {

/// Says that the search for a plan was stopped, in place of what its rounds say of that.
void noteStoppedPlan(Notes& notes);

/// Where leaders stay as hosts: the tables of a round that have none.
std::optional<Note> hostlessNote(const ActivityView& data, int round);

/// With stations: who goes back to one too early in the plan as it stands, hand moves included.
std::optional<Note> earlyReturnsNote(const ActivityView& data, bool justDrawn = false);

} // namespace fairteams
