#pragma once

#include "core/view/Handout.h"

namespace fairteams {

/// The people as `fairteams-cli read` prints them.
QByteArray rosterJson(const Roster& roster);

/// One draw on one line. The roster gives each person's index. For pupils there is no skill, index, total, average,
/// spread, best or notes.
QByteArray teamsJson(const Handout& handout, const Roster& roster, qint64 repeats, const QStringList& notes);

} // namespace fairteams
