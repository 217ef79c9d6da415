#include "ui/widgets/Tick.h"

#include "ui/widgets/Look.h"

#include <QPainter>

namespace fairteams {

void paintTickBox(QPainter& painter, const QRectF& area, bool ticked, const QPalette& palette)
{
    constexpr int side = 13;
    const QPoint corner = (area.center() - QPointF(side + 1, side + 1) / 2).toPoint();
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(QPointF(corner) + QPointF(0.5, 0.5));
    painter.setPen(ticked ? accentColour(palette) : mutedColour(palette));
    painter.setBrush(ticked ? accentColour(palette) : palette.color(QPalette::Base));
    painter.drawRoundedRect(QRectF(0, 0, side, side), 3, 3);
    if (ticked) {
        painter.setPen(QPen(palette.color(QPalette::Base), 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(QPolygonF({{3.2, 6.8}, {5.5, 9.2}, {9.9, 4.0}}));
    }
    painter.restore();
}

} // namespace fairteams
