#pragma once

#include "core/view/paper/LabelSheet.h"
#include "core/view/paper/SheetKind.h"

#include <QDate>
#include <QPageLayout>

namespace fairteams {

/// Letter where it is the custom, else A4.
QPageSize::PageSizeId paperFor(const QLocale& locale);

struct SheetOptions {
    SheetKind kind = SheetKind::Teams;
    QString title = {}; ///< If empty, the handout's title, or else "Teams".
    QDate date = {};    ///< Left out if null.
    QPageSize paper = QPageSize(paperFor(QLocale()));
    QPageLayout::Orientation orientation = QPageLayout::Portrait;
    bool pageNumbers = true;
    bool bySurname = false; ///< For the A-Z list, as is the next.
    bool tickBoxes = false;
    bool largeSlips = false;
    bool routeOnBadges = true;
    LabelSheet labels = labelSheets().front();
    int firstLabel = 0; ///< Those before it on the first sheet are used up.

    /// The paper and its orientation, which for badges are those of the labels.
    QPageLayout layout() const;
};

} // namespace fairteams
