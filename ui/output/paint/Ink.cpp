#include "ui/output/paint/Ink.h"

#include "ui/widgets/Look.h"

#include <QPainter>

namespace fairteams {

Ink paperInk()
{
    return {Qt::white, Qt::white, Qt::black, QColor(0x555b63), QColor(0xb4b9c0), false};
}

Ink lightInk()
{
    return {QColor(0xeceff3), Qt::white, QColor(0x14181d), QColor(0x525c68), QColor(0xc9cfd7), true};
}

Ink darkInk()
{
    return {QColor(0x101318), QColor(0x222831), Qt::white, QColor(0xaeb7c2), QColor(0x3c4552), true};
}

void paintRoundBox(QPainter& painter, const QRectF& box, double radius, const QColor& fill, const QColor& outline,
                   double outlineWidth)
{
    painter.setPen(outline.isValid() ? QPen(outline, outlineWidth) : QPen(Qt::NoPen));
    painter.setBrush(fill.isValid() ? QBrush(fill) : QBrush());
    painter.drawRoundedRect(box, radius, radius);
}

void paintHairline(QPainter& painter, const QPointF& from, const QPointF& to, const QColor& colour, double width)
{
    painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::FlatCap));
    painter.drawLine(from, to);
}

QColor outlineFor(const QColor& fill, const QColor& background)
{
    const bool melts = qAbs(qGray(fill.rgb()) - qGray(background.rgb())) < 24;
    return melts ? blend(fill, Qt::gray, 0.7) : fill;
}

} // namespace fairteams
