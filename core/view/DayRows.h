#pragma once

#include "core/edit/CreateAllTeams.h"
#include "core/model/Class.h"

namespace fairteams {

/// An activity as the table of the day shows it.
struct DayRow {
    ActivityInfo info;
    QString rooms;
    QString teams; ///< "14 teams, 3 rounds".
    ActivityState state = ActivityState::Missing;
    int rounds = 1;
    bool hasTeams = false;
    bool overlaps = false; ///< It starts before the one above it ends.

    QString stateText() const;
};

/// For every named activity, in the order of the day.
std::vector<DayRow> dayRows(const Class& whole);

/// What Create all teams will do. Empty if that is nothing.
QString workText(const std::vector<DayRow>& rows);

} // namespace fairteams
