#pragma once

#include "app/cli/Flags.h"
#include "core/write/Export.h"

namespace fairteams::cli {

/// Where the teams go, and in what form.
struct Destination {
    ExportOptions options;
    QString path; ///< Empty for standard output.
};

Result<Done> writeStandardOutput(const QByteArray& bytes);

/// What is wrong with it goes to the flags' problems, before any time is spent on a draw.
Destination requestedDestination(Flags& flags, int rounds, int draws);

} // namespace fairteams::cli
