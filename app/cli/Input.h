#pragma once

#include "app/cli/Flags.h"
#include "core/model/ActivityView.h"
#include "core/store/ClassFile.h"

namespace fairteams::cli {

/// What FILE holds.
struct Input {
    Class whole;                            ///< As it is stored.
    ActivityId activity = ActivityId::None; ///< The one to work on.
    ColumnId rating = ColumnId::None;       ///< Of a class: the column that --skill-column names.
    bool isClass = false;
    Revision revision = {}; ///< Empty unless it is a class in a file.
    QStringList warnings = {};
    QStringList headers = {}; ///< Of a table: the title of every column, in the order of the file.

    /// The class with that column as the rating of an activity.
    Class rated(ActivityId id) const;
};

/// Problems name the file and the line.
Result<Input> readInput(const Flags& flags);

} // namespace fairteams::cli
