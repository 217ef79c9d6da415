#pragma once

#include "core/export/Csv.h"
#include "core/export/Output.h"
#include "core/view/Programme.h"

namespace fairteams {

// An export is a file with its writer, a word and a declaration here, and a row in exportKinds(). The menu and the
// command line follow the rows.

enum class ExportFormat { Text, Csv, Json, Workbook, Zoom, Canvas };

struct ExportOptions {
    ExportFormat format = ExportFormat::Text;
    Audience audience = Audience::Pupils;
    CsvDialect dialect = commaCsv;
    QStringList notes = {};          ///< About the draw, for JSON. Pupils never get them.
    const Class* byPerson = nullptr; ///< Given a class, a CSV file or a workbook is its personSheet().
};

/// What a writer writes. The teams come from the handout; an upload takes its emails or ids from the programme.
struct ExportJob {
    const Handout& handout;
    const Programme& programme;
    const ExportOptions& options;
};

enum class ExportShape {
    Prose,  ///< Several draws can follow one another in it.
    Table,  ///< It tells teams apart by nothing but their names, and has a team "Bench".
    Upload, ///< A table for another service, one file a round.
};

struct ExportKind {
    ExportFormat format;
    QString word; ///< On the command line.
    QString suffix;
    ExportShape shape;
    Result<Output> (*write)(const ExportJob&);
    QString menuText = {};        ///< Empty where the window has a way of its own, or none.
    QByteArray uploadHeader = {}; ///< The first line of each file of an upload.
};

/// In the order of ExportFormat.
std::vector<ExportKind> exportKinds();

QStringList exportWords();

inline ExportKind kindOf(ExportFormat format)
{
    return exportKinds()[static_cast<int>(format)];
}

/// Pre-assigned breakout rooms, by email.
Result<Output> zoomRooms(const ExportJob& job);
/// A group set, by the ids that the gradebook has.
Result<Output> canvasGroups(const ExportJob& job);

} // namespace fairteams
