#pragma once

#include "core/write/Handout.h"

#include <QDate>
#include <QPageLayout>

namespace fairteams {

enum class SheetKind {
    Teams,   ///< The cards of a round on a page.
    Teacher, ///< Those, followed by the handout's rules and absentees.
    Signs,   ///< One team a page, with its people in every round.
    Names,   ///< Everyone from A to Z with their teams.
    Slips,   ///< One slip a person, to cut out.
    Games,   ///< The fixtures with boxes for scores, and the table.
};

/// Letter where it is the custom, else A4.
QPageSize::PageSizeId paperFor(const QLocale& locale);

struct SheetOptions {
    SheetKind kind = SheetKind::Teams;
    QString title = {}; ///< If empty, the handout's title, or else "Teams".
    QDate date = {};    ///< Left out if null.
    QPageSize paper = QPageSize(paperFor(QLocale()));
    QPageLayout::Orientation orientation = QPageLayout::Portrait;
    bool pageNumbers = true;
};

/// Whether the user may add ratings to this kind of sheet. Signs and slips are put into pupils' hands.
bool mayIncludeRatings(SheetKind kind);

/// Whom the handout for a sheet is to be made for.
Audience audienceFor(SheetKind kind, bool includeRatings, bool ratingsHidden);

/// The title to show for a handout when the user gave none.
QString titleOf(const Handout& handout);

} // namespace fairteams
