#include "core/read/Import.h"

#include "core/base/Names.h"
#include "core/base/Tr.h"
#include "core/read/Source.h"
#include "core/read/table/TableRoster.h"
#include "core/read/table/TeamColumn.h"
#include "core/read/table/TeamGrid.h"

#include "core/read/NameTails.h"
#include <algorithm>

namespace fairteams {

namespace {

Result<Imported> importList(const PastedList& list, const ImportOptions& options)
{
    if (!list.problems.empty())
        return list.problems;
    Imported imported = importedFrom(list);
    if (options.headings == Headings::AreTeams && imported.teams.rounds.empty())
        imported.teams = imported.headings;
    if (options.allRows) {
        for (ImportedRow& person : imported.table.people)
            person.absent = false;
    }
    imported.notes = pasteNotes(imported) + imported.notes;
    if (list.looseRatings)
        imported.notes += looseRatingsNote(list.table);
    if (!options.sheet.isEmpty())
        imported.notes += Tr::tr("This is a plain list, so the choice of a sheet is ignored.");
    return imported;
}

QStringList sheetNames(const std::vector<Worksheet>& sheets)
{
    QStringList names;
    for (const Worksheet& sheet : sheets)
        names += sheet.name;
    return names;
}

Result<int> chooseSheet(const std::vector<Worksheet>& sheets, const QString& wanted)
{
    if (wanted.isEmpty() || !sheets.front().separator.isNull())
        return guessSheet(sheets);
    for (int at = 0; at < count(sheets); ++at) {
        if (looseKey(sheets[at].name) == looseKey(wanted))
            return at;
    }
    if (wanted.toInt() > 0 && wanted.toInt() <= count(sheets))
        return wanted.toInt() - 1;
    return Problem{
        Tr::tr("No sheet “%1” has anything in it. Choose from %2.").arg(wanted, joinNames(sheetNames(sheets), 40))};
}

/// A header of unknown words is still found by the column that the user names.
int headerNaming(const Worksheet& sheet, const ImportOptions& options)
{
    const int guess = guessHeader(sheet);
    if (guess >= 0)
        return guess;
    for (int at = 0; at < std::min(10, count(sheet.rows)); ++at) {
        for (const QString& wanted : {options.nameColumn, options.skillColumn, options.teamColumn}) {
            if (wanted.size() > 1 && sheet.rows[at].cells.contains(tidied(wanted), Qt::CaseInsensitive))
                return at;
        }
    }
    return guess;
}

Result<TableLayout> chooseLayout(const Worksheet& sheet, const ImportOptions& options)
{
    TableLayout layout = guessLayout(sheet, headerNaming(sheet, options));
    layout.allRows = options.allRows;
    const QStringList titles = columnTitles(sheet, layout.header);
    if (!options.nameColumn.isEmpty()) {
        const Result<int> column = findColumn(titles, options.nameColumn);
        if (!column)
            return column.problems();
        layout.name = *column;
        layout.lastName = -1;
    }
    if (options.skillColumn == u"none") {
        layout.rating = -1;
    } else if (!options.skillColumn.isEmpty()) {
        const Result<int> column = findColumn(titles, options.skillColumn);
        if (!column)
            return column.problems();
        layout.rating = *column;
    }
    if (!options.teamColumn.isEmpty()) {
        const Result<int> column = findColumn(titles, options.teamColumn);
        if (!column)
            return column.problems();
        layout.team = *column;
        if (layout.rating == layout.team && options.skillColumn.isEmpty())
            layout.rating = -1;
    } else if (options.headings == Headings::AreTeams) {
        layout.team = headedTeamColumn(sheet, layout);
    }
    return layout;
}

Result<Imported> importSheet(const Worksheet& sheet, const ImportOptions& options)
{
    const Result<TableLayout> layout = chooseLayout(sheet, options);
    if (!layout)
        return layout.problems();
    Result<TableReading> reading = readTable(sheet, *layout);
    if (!reading)
        return reading.problems();
    if (const Problems faults = faultsOf(sheet, *layout, *reading); !faults.empty())
        return faults;
    if (reading->imported.table.people.empty())
        return nobodyProblem();
    reading->imported.headers = columnTitles(sheet, layout->header);
    return std::move(reading->imported);
}

/// Text whose columns the user names is a table, however plain it looks.
Result<Source> openAsked(const QByteArray& bytes, const ImportOptions& options)
{
    const bool named = !options.nameColumn.isEmpty() || !options.skillColumn.isEmpty() || !options.teamColumn.isEmpty();
    return openSource(bytes, options.encoding, named ? TextAs::Table : TextAs::Guess);
}

Result<Imported> importAsItLooks(const QByteArray& bytes, const ImportOptions& options)
{
    const Result<Source> source = openAsked(bytes, options);
    if (!source)
        return source.problems();
    if (source->list)
        return importList(*source->list, options);
    const Result<int> chosen = chooseSheet(source->sheets, options.sheet);
    if (!chosen)
        return chosen.problems();
    Result<Imported> imported = importSheet(source->sheets[*chosen], options);
    if (imported && source->sheets.size() > 1 && options.sheet.isEmpty() && imported->teams.rounds.empty()) {
        imported->notes.prepend(Tr::tr("Of the sheets %1, only “%2” is read.")
                                    .arg(joinNames(sheetNames(source->sheets)), source->sheets[*chosen].name));
    }
    return imported;
}

} // namespace

Imported importedFrom(const PastedList& list)
{
    const bool signUp = !list.leftOut.empty() || list.table.presentCount() < count(list.table.people);
    return {list.table, list.teams, list.notes, signUp, list.leftOut, list.guests, {}, list.headings};
}

QStringList pasteNotes(const Imported& imported)
{
    QStringList notes = leftOutNotes(imported.leftOut);
    if (const QStringList absent = absentNames(imported.table); !absent.isEmpty())
        notes += Tr::tr("Marked absent, as waiting or out: %1.").arg(joinNames(absent));
    QStringList hosts;
    std::ranges::transform(imported.guests, std::back_inserter(hosts), &Guests::host);
    if (!hosts.isEmpty())
        notes += Tr::tr("Guests of %1 are not on the list. Add each who plays.").arg(joinNames(hosts));
    return notes;
}

QStringList absentNames(const ImportedTable& table)
{
    QStringList names;
    for (const ImportedRow& person : table.people) {
        if (person.absent)
            names += person.name;
    }
    return names;
}

Result<Imported> importRoster(const QByteArray& bytes, const ImportOptions& options)
{
    Result<Imported> imported = importAsItLooks(bytes, options);
    if (const QString doubt = imported ? nameTailsNote(namesIn(imported->table)) : QString(); !doubt.isEmpty())
        imported->notes += doubt;
    if (options.headings == Headings::Guess || (imported && !imported->teams.rounds.empty()))
        return imported;

    // Nothing but the user's word says that "Sharks, Wolves" heads two columns of people.
    const Result<Source> source = openSource(bytes, options.encoding, TextAs::Table);
    const Result<int> chosen = source ? chooseSheet(source->sheets, options.sheet) : source.problems();
    if (!chosen)
        return imported;
    const std::optional<Worksheet> stacked = withTeamsStacked(source->sheets[*chosen], Headings::AreTeams);
    return stacked ? importSheet(*stacked, options) : imported;
}

} // namespace fairteams
