#pragma once

#include "core/read/list/TypedList.h"

namespace fairteams {

/// Someone who wrote "+1" after their name.
struct Guests {
    QString host;
    int number = 1;
};

/// A whole text that was pasted or opened, such as a sign-up from a chat. Its roster has absences and emails.
struct PastedList : TypedList {
    std::vector<Guests> guests;
    bool ratingsInWords = false; ///< Most ratings are like "high", and unread.
    ImportedTeams teams = {};    ///< Where its headings say that they are teams.
    ImportedTeams headings = {}; ///< Where they do not: the teams that they would be.
};

/// Reads each line in the light of the others. The lines up to `headerLine` are left out.
PastedList readPastedList(const QString& text, int headerLine = 0);

/// Says so where some lines of a list were read as several people.
QStringList sharedLineNotes(const PastedList& list);

/// Whether the text is a list by its structure, whatever commas and tabs it holds: numbered or bulleted names, the
/// recipients of a mail, or names that run on over lines.
bool isPlainlyAList(const QString& text);

/// Whether the text is several messages, each with its time and sender.
bool isFromAChat(const QString& text);

/// Whether the text has teams under headings that say so.
bool listsTeams(const QString& text);

/// A person for each guest, named after the host.
std::vector<ImportedRow> guestPeople(const std::vector<Guests>& guests);

} // namespace fairteams
