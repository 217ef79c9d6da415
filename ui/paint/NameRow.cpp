#include "ui/paint/NameRow.h"

#include "core/model/Names.h"
#include "ui/common/Icons.h"

#include <QPainter>

namespace fairteams {

namespace {

// In ems.
constexpr double leaderStarRoom = 0.95;
constexpr double rowRatingSize = 0.9;
constexpr double rowRatingGap = 0.5;

/// Leads the eye from a name to its rating.
void paintDotsBetween(QPainter& painter, double left, double right, double y, double size, const Ink& ink)
{
    if (right - left < 1.5 * size)
        return;
    QPen dots(ink.line, 0.06 * size, Qt::CustomDashLine, Qt::RoundCap);
    dots.setDashPattern({0.1, 4});
    painter.setPen(dots);
    painter.drawLine(QLineF(right - 0.4 * size, y, left + 0.4 * size, y));
}

} // namespace

NameRow nameRowOf(const HandoutMember& member, TextWidths& widths)
{
    const QString rating = dotted({member.details, member.rating ? toDisplayText(*member.rating) : QString()});
    const double width = widths.of(member.name, member.leader) + (member.leader ? leaderStarRoom : 0) +
                         (!rating.isEmpty() ? widths.of(rating) * rowRatingSize + rowRatingGap : 0);
    return {member.id, member.name, member.leader, rating, width};
}

void paintNameRow(QPainter& painter, const QRectF& box, const NameRow& row, double size, const Ink& ink)
{
    double end = row.leader ? leaderStarRoom : 0;
    if (!row.rating.isEmpty())
        end += textWidth(row.rating) * rowRatingSize + rowRatingGap;
    const double used = paintText(painter, box.adjusted(0, 0, -end * size, 0), row.name, {size, ink.text, row.leader});
    if (row.leader)
        paintLeaderStar(painter, {box.left() + used + 0.15 * size, box.center().y()}, size, ink);
    const double rating = paintText(painter, box, row.rating, {rowRatingSize * size, ink.text, false, Qt::AlignRight});
    if (rating > 0) {
        const double nameEnd = box.left() + used + (row.leader ? leaderStarRoom * size : 0);
        paintDotsBetween(painter, nameEnd, box.right() - rating, box.center().y() + 0.3 * size, size, ink);
    }
}

void paintLeaderStar(QPainter& painter, const QPointF& leftMiddle, double size, const Ink& ink)
{
    const double side = 0.85 * size;
    paintGlyph(painter, Glyph::Star, {leftMiddle.x(), leftMiddle.y() - side / 2, side, side},
               ink.solid ? QColor(0xdd9a00) : ink.muted);
}

} // namespace fairteams
