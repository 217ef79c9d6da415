#pragma once

#include "core/view/Handout.h"

namespace fairteams {

/// An activity or a break, as whoever runs the day needs it.
struct RunSheetRow {
    QString time; ///< "10:30–11:30".
    QString name;
    QString rooms;
    QStringList details; ///< Its teams, the times of its rounds, its hosts and its question, as far as it has them.
};

std::vector<RunSheetRow> runSheetOf(const Handout& handout);

} // namespace fairteams
