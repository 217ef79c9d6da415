#pragma once

#include "core/view/Audience.h"

namespace fairteams {

enum class SheetKind {
    Teams,      ///< The cards of a round on a page.
    Teacher,    ///< Those, followed by the handout's rules and absentees.
    Signs,      ///< One team a page, with its people in every round.
    Names,      ///< Everyone from A to Z with their teams.
    Slips,      ///< One slip a person, to cut out.
    Fixtures,   ///< The fixtures with boxes for scores, and the table.
    Badges,     ///< One label a person, on a sheet of labels.
    Tents,      ///< One team a page, to fold and stand on its table.
    Substitute, ///< A register for whoever stands in: it tells who to keep apart, but no marks.
};

/// Whether the user may add ratings to this kind of sheet. Signs and slips are put into pupils' hands.
bool mayIncludeRatings(SheetKind kind);

bool isForStaff(SheetKind kind);

/// Whether the sheet may be made while this is the audience of the screen.
bool isAllowed(SheetKind kind, Audience onScreen);

/// Whether each person gets a piece of their own.
bool isPersonal(SheetKind kind);

/// Signs, tents and labels have none.
bool hasPageNumbers(SheetKind kind);

/// Whom the handout for a sheet is to be made for. It never shows more than the screen may.
Audience audienceFor(SheetKind kind, bool includeRatings, Audience onScreen);

} // namespace fairteams
