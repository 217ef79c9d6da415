#pragma once

#include "core/model/Rating.h"

#include <optional>

namespace fairteams {

/// The kinds of word that the table reader knows, in English, German, French and Spanish.
enum class Word {
    // In headers:
    Name,
    Person, ///< "Student": it heads names, but also stands in titles and cells.
    FirstName,
    LastName,
    SecondSurname,
    NotTheirs, ///< "Parent", "team": makes a name or an email someone else's.
    Rating,
    Mark,   ///< "Note": a rating over numbers and a remark over text.
    Graded, ///< "Quiz": hints at a rating.
    Leader,
    Email,
    Status,
    Counter,
    Fact, ///< "Year", "ID": known, and never a rating.
    // In cells:
    Title, ///< "Class": the first word of the title of a typed list.
    Total,
    Placeholder,
    PlaceholderEnding,
    Cancelled,
    NoMark,
    Gender,
    Yes,
    No,
};

/// The text without case, accents and punctuation. Text that is all punctuation keeps it.
QString wordKey(const QString& text);

/// Whether the key is a word of that kind, however it is spaced.
bool isWord(Word kind, const QString& key);

/// Whether up to four neighbouring words of the key are one of that kind.
bool hasWord(Word kind, const QString& key);

/// The usual number for a rating such as "high" or "B+".
std::optional<Rating> suggestedRating(const QString& text);

} // namespace fairteams
