#pragma once

#include "app/cli/Flags.h"
#include "core/model/Note.h"
#include "core/view/Programme.h"

namespace fairteams::cli {

/// What there is to say about drawn teams, after the draw's own `notes`. With `searched`, they are as a draw left them.
QStringList notesAbout(const Programme& programme, Notes notes, Audience audience, bool searched);

QStringList savedAbsenceWarnings(const Roster& roster);

/// About flags that have no effect on this class.
QStringList idleFlagWarnings(const Flags& flags, const ActivityView& data);

} // namespace fairteams::cli
