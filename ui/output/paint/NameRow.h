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
    double width = 0;               ///< Of the name, star and rating on one line, in ems.
    double extrasWidth = 0;         ///< The part of that which is not the name.
    std::vector<double> words = {}; ///< The width of each part of the name between places where a line may end.

    /// The least room in which the name keeps its size.
    double narrowestWidth() const;
    /// The height of the row in a list of that width, at the name's full size, in ems.
    double heightIn(double room) const;
};

NameRow nameRowOf(const HandoutEntry& member, TextWidths& widths);

/// Paints the name, a star after it for a leader, and any rating at the far end. A name that wraps is indented,
/// so that it does not read as two people.
void paintNameRow(QPainter& painter, const QRectF& box, const NameRow& row, double size, const Ink& ink);

/// An empty box for a pen, to go beside text of this size.
void paintBoxToTick(QPainter& painter, const QPointF& leftMiddle, double size, const Ink& ink);

void paintLeaderStar(QPainter& painter, const QPointF& leftMiddle, double size, const Ink& ink);

} // namespace fairteams
