#pragma once

#include <QColor>
#include <QRectF>
#include <QStringList>

class QPainter;

namespace fairteams {

/// The colours of a sheet or slide.
struct Ink {
    QColor page;
    QColor card;
    QColor text;
    QColor muted;
    QColor line;
    bool solid = false; ///< Whether a team's colour fills large areas. On paper it does not, to save toner.
};

Ink paperInk();
Ink lightInk();
Ink darkInk();

/// Paints a box with round corners. An invalid colour leaves out the fill or the outline.
void paintRoundBox(QPainter& painter, const QRectF& box, double radius, const QColor& fill, const QColor& outline = {},
                   double outlineWidth = 0);

void paintHairline(QPainter& painter, const QPointF& from, const QPointF& to, const QColor& colour, double width);

/// An outline for a fill that would melt into its background, as a white bib does on paper. Else the fill itself.
QColor outlineFor(const QColor& fill, const QColor& background);

} // namespace fairteams
