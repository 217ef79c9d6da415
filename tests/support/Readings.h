#pragma once

#include "core/read/Import.h"

namespace fairteams::testing {

/// The people in short: "*Ava=8|Ben".
inline QString peopleOf(const Roster& roster)
{
    QStringList people;
    for (const Person& person : roster.people)
        people += (person.leader ? "*" : "") + person.name + (person.rating ? '=' + toText(*person.rating) : QString());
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
