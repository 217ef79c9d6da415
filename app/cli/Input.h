#pragma once

#include "app/cli/Flags.h"
#include "core/store/ClassFile.h"

namespace fairteams::cli {

/// What FILE holds.
struct Input {
    Class whole;       ///< As it is stored.
    ActivityView data; ///< The activity to work on, with the rating that was asked for.
    bool isClass = false;
    Revision revision = {}; ///< Empty unless it is a class in a file.
    QStringList warnings = {};
    QStringList headers = {}; ///< Of a table: the title of every column, in the order of the file.
};

/// Problems name the file and the line.
Result<Input> readInput(const Flags& flags);

} // namespace fairteams::cli
