#include "ui/output/paint/NameRow.h"

#include "core/base/Names.h"
#include "ui/widgets/Icons.h"
#include "ui/widgets/Look.h"

#include <QPainter>
#include <QRegularExpression>
#include <algorithm>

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

/// Long details leave half of the row to the name.
double ratingRoom(const NameRow& row, double boxWidth, double size)
{
    if (row.rating.isEmpty())
        return 0;
    const double wanted = (textWidth(row.rating) * rowRatingSize + rowRatingGap) * size;
    return std::min(wanted, std::max(boxWidth / 2, boxWidth - row.width * size + wanted));
}

QSizeF nameRoom(const NameRow& row, const QSizeF& box, double size)
{
    return {box.width() - ratingRoom(row, box.width(), size) - (row.leader ? leaderStarRoom * size : 0), box.height()};
}

Lettering nameLettering(const NameRow& row, double size, const QColor& colour = {})
{
    return {size, colour, row.leader, Qt::AlignLeft, true};
}

} // namespace

NameRow nameRowOf(const HandoutEntry& member, TextWidths& widths)
{
    const QString rating = dotted({member.details, member.mark});
    const double width = widths.of(member.name, member.leader) + (member.leader ? leaderStarRoom : 0) +
                         (!rating.isEmpty() ? widths.of(rating) * rowRatingSize + rowRatingGap : 0);
    NameRow row{member.id, member.name, member.leader, rating, width, width - widths.of(member.name, member.leader)};
    static const QRegularExpression afterBreak(QStringLiteral("(?<=[ -])"));
    for (const QString& word : member.name.split(afterBreak, Qt::SkipEmptyParts))
        row.words.push_back(widths.of(word, member.leader));
    return row;
}

double NameRow::narrowestWidth() const
{
    const double longest = words.empty() ? 0 : std::ranges::max(words) + (words.size() > 1 ? hangingIndent : 0);
    // Long details give way, down to half of the row.
    return std::min(width, longest + std::min(extrasWidth, longest));
}

double NameRow::heightIn(double room) const
{
    constexpr int mostLines = 5;
    if (width <= room)
        return plainRowHeight;
    const double forName = std::max(room - extrasWidth, room / 2 - leaderStarRoom);
    int lines = 1;
    double used = 0;
    for (const double word : words) {
        if (used > 0 && used + word > forName) {
            ++lines;
            used = hangingIndent;
        }
        used += word;
    }
    return plainRowHeight + (std::min(lines, mostLines) - 1) * linePitch;
}

void paintNameRow(QPainter& painter, const QRectF& box, const NameRow& row, double size, const Ink& ink)
{
    const QRectF name(box.topLeft(), nameRoom(row, box.size(), size));
    const double used = paintText(painter, name, row.name, nameLettering(row, size, ink.text));
    if (row.leader)
        paintLeaderStar(painter, {box.left() + used + 0.15 * size, box.center().y()}, size, ink);
    const QRectF end =
        box.adjusted(box.width() - ratingRoom(row, box.width(), size) + 0.9 * rowRatingGap * size, 0, 0, 0);
    const double rating = paintText(painter, end, row.rating, {rowRatingSize * size, ink.text, false, Qt::AlignRight});
    if (rating > 0) {
        const double nameEnd = box.left() + used + (row.leader ? leaderStarRoom * size : 0);
        paintDotsBetween(painter, nameEnd, box.right() - rating, box.center().y() + 0.3 * size, size, ink);
    }
}

void paintBoxToTick(QPainter& painter, const QPointF& leftMiddle, double size, const Ink& ink)
{
    const double side = 0.9 * size;
    paintRoundBox(painter, {leftMiddle.x(), leftMiddle.y() - side / 2, side, side}, side / 8, {}, ink.text, 0.7);
}

void paintLeaderStar(QPainter& painter, const QPointF& leftMiddle, double size, const Ink& ink)
{
    const double side = 0.85 * size;
    paintGlyph(painter, Glyph::Star, {leftMiddle.x(), leftMiddle.y() - side / 2, side, side},
               ink.solid ? QColor(0xdd9a00) : ink.muted);
}

} // namespace fairteams
