#pragma once

#include "core/view/Audience.h"
#include <algorithm>

namespace fairteams {

enum class SheetKind {
    Teams,      ///< The cards of a round on a page.
    Teacher,    ///< Those, followed by the handout's rules and absentees.
    Signs,      ///< One team a page, with its people in every round.
    Names,      ///< Everyone from A to Z with their teams.
    Slips,      ///< One slip a person, to cut out.
    RunSheet,   ///< The day on one page, for whoever runs it.
    Fixtures,   ///< The teams, the fixtures with boxes for scores, and the table.
    Badges,     ///< One label a person, on a sheet of labels.
    Tents,      ///< One team a page, to fold and stand on its table.
    Substitute, ///< A register for whoever stands in: it tells who to keep apart, but no marks.
};

/// Who gets a sheet, which decides what it may say.
enum class SheetReader {
    Anyone,    ///< It is hung up, and the user may add the ratings.
    Pupils,    ///< It is put into their hands.
    EachPupil, ///< Each person gets a piece of their own.
    Substitute,
    Teacher,
};

constexpr SheetReader readerOf(SheetKind kind)
{
    switch (kind) {
    case SheetKind::Teams:
    case SheetKind::Names:
        return SheetReader::Anyone;
    case SheetKind::Signs:
    case SheetKind::RunSheet:
    case SheetKind::Fixtures:
    case SheetKind::Tents:
        return SheetReader::Pupils;
    case SheetKind::Slips:
    case SheetKind::Badges:
        return SheetReader::EachPupil;
    case SheetKind::Substitute:
        return SheetReader::Substitute;
    case SheetKind::Teacher:
        return SheetReader::Teacher;
    }
    return SheetReader::Pupils;
}

/// Whether its pages are cut up, folded or laid on different tables.
constexpr bool isOneSided(SheetKind kind)
{
    return readerOf(kind) == SheetReader::EachPupil || kind == SheetKind::Tents || kind == SheetKind::Signs;
}

constexpr bool isForStaff(SheetKind kind)
{
    return readerOf(kind) == SheetReader::Substitute || readerOf(kind) == SheetReader::Teacher;
}

/// Whether the sheet may be made while this is the audience of the screen.
constexpr bool isAllowed(SheetKind kind, Audience onScreen)
{
    return !isForStaff(kind) || onScreen == Audience::Teacher;
}

/// Whom the handout for a sheet is to be made for. It never shows more than the screen may.
constexpr Audience audienceFor(SheetKind kind, bool includeRatings, Audience onScreen)
{
    if (readerOf(kind) == SheetReader::Teacher)
        return onScreen;
    if (includeRatings && readerOf(kind) == SheetReader::Anyone)
        return std::min(onScreen, Audience::WithRatings);
    return Audience::Pupils;
}

} // namespace fairteams
