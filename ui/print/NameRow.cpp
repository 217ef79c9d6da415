#include "ui/print/NameRow.h"

#include "ui/common/Icons.h"

namespace fairteams {

namespace {

// In ems.
constexpr double leaderStarRoom = 0.95;
constexpr double rowRatingSize = 0.9;
constexpr double rowRatingGap = 0.5;

} // namespace

NameRow nameRowOf(const HandoutMember& member, TextWidths& widths)
{
    const QString rating = member.rating ? toDisplayText(*member.rating) : QString();
    const double width = widths.of(member.name, member.leader) + (member.leader ? leaderStarRoom : 0) +
                         (member.rating ? widths.of(rating) * rowRatingSize + rowRatingGap : 0);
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
    paintText(painter, box, row.rating, {rowRatingSize * size, ink.muted, false, Qt::AlignRight});
}

void paintLeaderStar(QPainter& painter, const QPointF& leftMiddle, double size, const Ink& ink)
{
    const double side = 0.85 * size;
    paintGlyph(painter, Glyph::Star, {leftMiddle.x(), leftMiddle.y() - side / 2, side, side},
               ink.solid ? QColor(0xdd9a00) : ink.muted);
}

} // namespace fairteams
