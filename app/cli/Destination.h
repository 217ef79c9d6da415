#pragma once

#include "app/cli/Flags.h"
#include "core/export/Export.h"

namespace fairteams::cli {

/// Where the teams go, and in what form.
struct Destination {
    ExportOptions options;
    QString path;  ///< Empty for standard output.
    QString input; ///< The file that was read, which no output replaces.
};

Result<Done> writeStandardOutput(const QByteArray& bytes);

/// Writes nothing if a file of some round would replace the input, or anything but an earlier export. Gives notes.
Result<QStringList> writeToFiles(const Destination& destination, const Programme& drawn, const Output& output);

/// What is wrong with it goes to the flags' problems, before any time is spent on a draw.
Destination requestedDestination(Flags& flags, int rounds, int draws);

} // namespace fairteams::cli
