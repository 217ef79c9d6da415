#pragma once

#include "core/read/table/Worksheet.h"

namespace fairteams {

enum class Topic {
    Unknown,
    Name,
    FirstName,
    LastName,
    Rating,
    Mark,
    Leader,
    Email,
    Status,
    Attendance,
    Absence,
    Id,
    Fact
};

/// How sure a header is of its topic.
enum class Match {
    Partial, ///< "What is your name?", "Fitness score"
    Role,    ///< "Student"
    Plain,   ///< "Name", "Rating (1-10)"
};

/// What the text of a header says about its column.
struct Heading {
    Topic topic = Topic::Unknown;
    Match match = Match::Partial;

    bool isOfNames() const { return topic == Topic::Name || topic == Topic::FirstName || topic == Topic::LastName; }
};

Heading headingOf(const QString& header);

/// A row that may head the people.
struct HeaderGuess {
    int row = -1;  ///< A position in Worksheet::rows; -1 for none.
    int score = 0; ///< Higher for more, and plainer, known words.
};

/// The first rows, in which a header is looked for.
constexpr int headerSearchRows = 100;

/// The row with the most telling header words, the first of equals.
HeaderGuess findKnownHeader(const Worksheet& sheet);

/// Whether the row names two things that we know, one of them the people, and so starts a table.
bool isClearHeader(const SheetRow& row);

} // namespace fairteams
