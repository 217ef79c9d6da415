#pragma once

#include "core/model/Rating.h"

#include <optional>

namespace fairteams {

/// The kinds of word that the reader knows. Vocabulary.h has them in English, German, French, Spanish, Dutch,
/// Portuguese, Italian, Swedish and Polish.
enum class Word {
    // In headers:
    Name,
    Person, ///< "Student": it heads names, but also stands in titles and cells.
    FirstName,
    LastName,
    SecondSurname,
    Infix,     ///< Heads the "van der" of Dutch names.
    NotTheirs, ///< "Parent", "team": makes a name or an email someone else's.
    Preferred, ///< Makes a name the one that the person goes by.
    Id,
    Rating,
    Mark,     ///< "Note": a rating over numbers and a remark over text.
    Graded,   ///< "Quiz": hints at a rating.
    Skill,    ///< "Level": a longer header with it asks for the rating,
    NotSkill, ///< unless it has one of these too, as "Year level" does.
    Leader,
    Email,
    Status,
    Attendance, ///< "Selected": says who plays, as a whole header.
    Attending,  ///< "Coming": says so inside a question too.
    Absence,
    Counter,
    Fact, ///< "Year": known, and never a rating.
    // In cells and lines:
    Title,    ///< "Class": the first word of the title of a typed list.
    Occasion, ///< "Thursday", "club": makes a title of a line that is set off.
    Anonymous,
    Group, ///< "Girls": heads a part of a list.
    Team,  ///< "Table": with a number or a word, it names a team.
    Room,  ///< Of those, the ones that as a header say where a team meets.
    Colour,
    PlainColour, ///< Of those, the ones that nobody is called.
    Member,      ///< Heads one of several columns of a team's people.
    Staff,       ///< "Coach": a role beside that of the pupils or players.
    Total,
    Placeholder,
    PlaceholderEnding,
    Cancelled,
    Waiting,
    Out,
    NameToo, ///< Of those two kinds, the words that someone may be called.
    Coming,
    Agreeing, ///< "Count me": says yes inside a chat's reply,
    Negation, ///< unless it has one of these too.
    NoMark,
    Gender,
    Yes,
    No,
    Maybe,
    And,
    Particle, ///< "van": stands in a name without a capital.
    Suffix,   ///< "Jr": follows a comma in a name.
};

/// The text without case, accents and punctuation. Text that is all punctuation keeps it.
QString wordKey(const QString& text);

/// Whether the key is a word of that kind, however it is spaced.
bool isWord(Word kind, const QString& key);

/// Whether up to four neighbouring words of the key are one of that kind.
bool hasWord(Word kind, const QString& key);

/// Whether a cell ticks its column: anything but a blank, a no or a maybe.
bool meansTicked(const QString& text);

/// "yes", "no" or "maybe" for a cell that says so in any language; else empty. Most single letters mean too many other
/// things.
QString answerIn(const QString& cell);

/// Whether the key is a word for waiting, out or cancelled.
bool saysNotComing(const QString& key);

/// Whether the cell answers an invitation, as "Yes", "Declined" and a tick do. Numbers, stars and most single letters
/// mean too many other things.
bool isReplyCell(const QString& cell);

/// The usual number for a rating such as "high" or "B+".
std::optional<Rating> suggestedRating(const QString& text);

} // namespace fairteams
