#pragma once

#include "core/model/ActivityView.h"
#include "core/view/Audience.h"

namespace fairteams {

/// What a drop would do, in a few short lines.
struct DropText {
    QString action;
    QStringList figures = {};  ///< The receiving team's, and the balance of all teams.
    QStringList warnings = {}; ///< The rules that hold now and would break.
};

/// For people who would join a place or, given `onto`, for one who would swap with that person.
DropText dropTextFor(const Class& whole, const ShownView& data, int round, const People& people, int place,
                     PersonId onto);

} // namespace fairteams
