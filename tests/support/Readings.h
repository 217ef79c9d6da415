#pragma once

#include "core/edit/people/ClassRows.h"
#include "core/read/Import.h"
#include "core/read/list/TypedList.h"

namespace fairteams::testing {

inline QString toTypedList(const ImportedTable& roster)
{
    return toTypedLines(roster).join(u'\n');
}

/// The people in short, with ~ for absent: "*Ava=8#keeper|~Ben".
inline QString peopleOf(const ImportedTable& roster)
{
    QStringList people;
    for (const ImportedRow& person : roster.people) {
        people += QString(person.absent ? "~" : "") + (person.leader ? "*" : "") + person.name +
                  (person.rating ? '=' + toText(*person.rating) : QString());
        for (const Column& column : roster.columns)
            people.last() += column.isTag() && person.cells.contains(column.name) ? '#' + column.name : QString();
    }
    return people.join('|');
}

inline QString peopleOf(const Roster& roster)
{
    ImportedTable table = typedRowsOf(roster);
    for (int at = 0; at < count(roster.people); ++at)
        table.people[at].absent = roster.people[at].isOut();
    return peopleOf(table);
}

/// The people of a file in short, or its first problem after the line.
inline QString readingOf(const QByteArray& bytes, const ImportOptions& options = {})
{
    const Result<Imported> imported = importRoster(bytes, options);
    return imported ? peopleOf(imported->table)
                    : QString::number(imported.problem().line) + ": " + imported.problem().text;
}

} // namespace fairteams::testing
