#pragma once

#include "core/export/Csv.h"
#include "core/export/Output.h"
#include "core/export/RoundFiles.h"
#include "core/view/Programme.h"

namespace fairteams {

enum class ExportFormat { Text, Csv, Json, Workbook, Zoom, Canvas };

struct ExportOptions {
    ExportFormat format = ExportFormat::Text;
    Audience audience = Audience::Pupils;
    CsvDialect dialect = commaCsv;
    QStringList notes = {};          ///< About the draw, for JSON. Pupils never get them.
    const Class* byPerson = nullptr; ///< Given a class, a CSV file or a workbook is its personSheet().
};

struct Exported {
    QStringList paths;
    QStringList warnings;
};

/// "txt", "csv", "json" or "xlsx".
QString suffixOf(ExportFormat format);

/// The class's current teams in a format, in memory.
Result<Output> renderTeams(const Programme& programme, const ExportOptions& options);

/// The files that an export to `path` touches.
RoundFiles exportFiles(const Programme& programme, ExportFormat format, const QString& path);

/// Writes the files, and deletes the outdated ones. Gives a note on each of those.
Result<QStringList> writeExport(const RoundFiles& files, const Output& output);

/// Writes the class's current teams to exportFiles().
Result<Exported> exportTeams(const Programme& programme, const ExportOptions& options, const QString& path);

} // namespace fairteams
