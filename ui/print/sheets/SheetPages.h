#pragma once

#include "core/write/Handout.h"

#include <QRectF>

#include <functional>

class QPainter;

namespace fairteams {

/// What stands between a page's head and foot. It is painted only when it is needed.
struct SheetPage {
    QString caption; ///< Below the title.
    std::function<void(QPainter&)> paint;
};

using SheetPages = std::vector<SheetPage>;

/// A class of up to this many people fits one page.
constexpr int peopleOnOneSheet = 40;

// Each lays out a handout of at least one round in the body of a page, in points.
SheetPages teamPages(const Handout& handout, const QRectF& body);
SheetPages teacherPages(const Handout& handout, const QRectF& body);
SheetPages signPages(const Handout& handout, const QRectF& body);
SheetPages namePages(const Handout& handout, const QRectF& body);
SheetPages slipPages(const Handout& handout, const QRectF& body);
SheetPages gamePages(const Handout& handout, const QRectF& body);

/// "28 people".
QString peopleCaption(int people);

} // namespace fairteams
