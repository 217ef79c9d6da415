#pragma once

#include "core/view/paper/SheetContent.h"
#include "ui/output/print/sheets/SheetOptions.h"

#include <QImage>

#include <functional>

class QPainter;

namespace fairteams {

/// What a sheet bears, or each of its pieces if it is cut up. It changes without a new layout.
struct Letterhead {
    QString title;
    QImage logo;
};

/// What stands between a page's head and foot. It is painted only when it is needed.
struct SheetPage {
    QString caption; ///< Below the title.
    std::function<void(QPainter&, const Letterhead&)> paint;
};

using SheetPages = std::vector<SheetPage>;

/// A class of up to this many people fits one page.
constexpr int peopleOnOneSheet = 40;

// Each lays out a handout of at least one round in the body of a page, in points.
SheetPages teamPages(const Handout& handout, const QRectF& body);
SheetPages teacherPages(const Handout& handout, const QRectF& body);
SheetPages signPages(const Handout& handout, const QRectF& body);
SheetPages namePages(const Handout& handout, const QRectF& body, const SheetOptions& options);
SheetPages slipPages(const Handout& handout, const QRectF& body, const SheetOptions& options);
SheetPages gamePages(const Handout& handout, const QRectF& body);
SheetPages substitutePages(const SubstituteSheet& cover, const QRectF& body);

// These take the whole page.
SheetPages badgePages(const Handout& handout, const SheetOptions& options);
SheetPages tentPages(const Handout& handout, const QSizeF& page);

/// "28 people".
QString peopleCaption(int people);

} // namespace fairteams
