#pragma once

#include "core/read/Import.h"
#include "core/read/list/TypedList.h"

namespace fairteams::testing {

inline QString toTypedList(const Roster& roster)
{
    return toTypedLines(roster).join(u'\n');
}

/// The people in short, with ~ for absent: "*Ava=8#keeper|~Ben".
inline QString peopleOf(const Roster& roster)
{
    QStringList people;
    for (const Participant& person : roster.people) {
        people += QString(person.absent ? "~" : "") + (person.leader ? "*" : "") + person.name +
                  (person.rating ? '=' + toText(*person.rating) : QString());
        for (const Column& column : roster.columns)
            people.last() += column.isTag() && person.cells.contains(column.name) ? '#' + column.name : QString();
    }
    return people.join('|');
}

/// The people of a file in short, or its first problem after the line.
inline QString readingOf(const QByteArray& bytes, const ImportOptions& options = {})
{
    const Result<Imported> imported = importRoster(bytes, options);
    return imported ? peopleOf(imported->roster)
                    : QString::number(imported.problem().line) + ": " + imported.problem().text;
}

} // namespace fairteams::testing
