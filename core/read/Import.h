#pragma once

#include "core/read/ImportedTable.h"
#include "core/read/TeamNames.h"
#include "core/read/list/PastedList.h"

namespace fairteams {

/// What the command line can say about a file. Whatever is empty is left to the reader.
struct ImportOptions {
    QString encoding = {};    ///< Used where the file has no byte-order mark; UTF-8 by default.
    QString nameColumn = {};  ///< A header, a part of just one header, or a column's letter or number.
    QString skillColumn = {}; ///< Likewise, or "none".
    QString sheet = {};       ///< A sheet's name or number.
    bool allRows = false;     ///< Those who are waiting, out or not coming play, and hidden rows are read.
    QString teamColumn = {};  ///< As nameColumn.
    Headings headings = Headings::Guess;
};

/// The people of a file.
struct Imported {
    ImportedTable table;
    ImportedTeams teams = {};
    QStringList notes = {};     ///< Skipped rows with their reasons, and what else the user should know.
    bool hasAttendance = false; ///< The file says who is coming, so those whom it does not mark absent are here.
    std::vector<LeftOutLine> leftOut = {}; ///< Of a list.
    std::vector<Guests> guests = {};
    QStringList headers = {};    ///< Of a table: the title of every column, in the order of the file.
    ImportedTeams headings = {}; ///< Of a list whose headings do not say that they are teams: what they would be.
    std::vector<SourceColumn> source = {}; ///< Of a table with headers: the columns that are not hidden, without ids.
    /// By person and header: those of their cells that are in no column of the table.
    std::vector<QMap<QString, QString>> sourceCells = {};
};

/// The people of a list, faults and all.
Imported importedFrom(const PastedList& list);

/// What there is to say of a list beyond its notes: the lines left out, who is absent, and guests.
QStringList pasteNotes(const Imported& imported);

QStringList absentNames(const ImportedTable& table);

/// Reads a typed list, a CSV or TSV table, an .xlsx or an .ods workbook, told apart by content. Every person of the
/// result is free of faults: a bad name or rating is a problem with its line.
Result<Imported> importRoster(const QByteArray& bytes, const ImportOptions& options = {});

} // namespace fairteams
