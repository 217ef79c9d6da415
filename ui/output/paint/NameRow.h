#pragma once

#include "core/view/Handout.h"
#include "ui/output/paint/Ink.h"
#include "ui/output/paint/TextFit.h"

namespace fairteams {

/// A person as a row of a list.
struct NameRow {
    PersonId id;
    QString name;
    bool leader = false;
    QString rating;
    double width = 0; ///< Of the name, star and rating on one line, in ems.
};

NameRow nameRowOf(const HandoutEntry& member, TextWidths& widths);

/// The size, up to the one given, at which the name fits the box.
double fittingSize(const NameRow& row, const QSizeF& box, double size);

/// Paints the name, a star after it for a leader, and any rating at the far end. A name that wraps is indented and
/// shaded as one block, so that it does not read as two people.
void paintNameRow(QPainter& painter, const QRectF& box, const NameRow& row, double size, const Ink& ink);

/// An empty box for a pen, to go beside text of this size.
void paintBoxToTick(QPainter& painter, const QPointF& leftMiddle, double size, const Ink& ink);

void paintLeaderStar(QPainter& painter, const QPointF& leftMiddle, double size, const Ink& ink);

} // namespace fairteams
