#pragma once

#include "core/export/ExportKinds.h"
#include "core/export/RoundFiles.h"

namespace fairteams {

struct Exported {
    QStringList paths;
    QStringList warnings;
};

/// The class's current teams in a format, in memory.
Result<Output> renderTeams(const Programme& programme, const ExportOptions& options);

/// The files that an export to `path` touches.
RoundFiles exportFiles(const Programme& programme, ExportFormat format, const QString& path);

/// Writes the files, and deletes the outdated ones. Gives a note on each of those.
Result<QStringList> writeExport(const RoundFiles& files, const Output& output);

/// Writes the class's current teams to exportFiles().
Result<Exported> exportTeams(const Programme& programme, const ExportOptions& options, const QString& path);

} // namespace fairteams
