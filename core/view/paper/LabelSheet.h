#pragma once

#include <QRectF>
#include <QString>

#include <vector>

namespace fairteams {

constexpr double pointsAMillimetre = 72 / 25.4;

/// An upright sheet of sticky labels. Its measures are in millimetres.
struct LabelSheet {
    QString product;
    bool isLetter = false; ///< US Letter, or else A4.
    int columns = 1;
    int rows = 1;
    QRectF first;  ///< From the top left corner of the sheet.
    QPointF pitch; ///< From one label to the next.

    int labelCount() const { return columns * rows; }
    /// A label in points, counted from 0 and row by row.
    QRectF label(int position) const;
    /// "Avery L4785, A4, 80 × 50 mm".
    QString description() const;
};

/// The first of each paper size is made for name badges.
const std::vector<LabelSheet>& labelSheets();

} // namespace fairteams
