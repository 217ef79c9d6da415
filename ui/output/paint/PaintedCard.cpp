#include "ui/output/paint/PaintedCard.h"

#include "core/base/Names.h"
#include "core/base/Tr.h"
#include "ui/widgets/Look.h"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>

namespace fairteams {

namespace {

// In ems.
constexpr double cardSide = 0.55;
constexpr double cardAboveRows = 0.3;
constexpr double cardColumnGap = 0.9;
constexpr double cardRadius = 0.38;
constexpr double cardFooterSize = 0.72;

double cardHeaderHeight(const PaintedCard& card)
{
    return card.label.name.isEmpty() ? 0 : 1.75 + (card.headingLines - 1) * linePitch;
}

double cardFooterHeight(const PaintedCard& card)
{
    return card.footer.isEmpty() ? 0 : 1.45;
}

/// In ems.
double cardColumnWidth(double cardWidth, const CardSetting& setting)
{
    return (cardWidth / setting.size - cardWidthAround(0, setting.columns)) / setting.columns;
}

int rowsInCardColumn(const PaintedCard& card, const CardSetting& setting)
{
    return (count(card.rows) + setting.columns - 1) / setting.columns;
}

QString figuresText(const HandoutTeam& team)
{
    if (!team.total || !team.average)
        return {};
    if (!team.figures.isEmpty())
        return team.figures;
    return dotted({Tr::tr("Total %1").arg(toDisplayText(*team.total)),
                   Tr::tr("Average %1").arg(toDisplayText(*team.average, 1))});
}

/// Fills the top of a card, following its round corners.
void fillCardTop(QPainter& painter, const QRectF& card, double height, double radius, const QColor& colour)
{
    QPainterPath outline;
    outline.addRoundedRect(card, radius, radius);
    painter.save();
    painter.setClipRect(QRectF(card.left() - radius, card.top() - radius, card.width() + 2 * radius, height + radius),
                        Qt::IntersectClip);
    painter.fillPath(outline, colour);
    painter.restore();
}

void paintCardHeader(QPainter& painter, const QRectF& box, const PaintedCard& card, const CardSetting& setting,
                     const Ink& ink)
{
    const double size = setting.size;
    const QColor fill = coloursOf(card.label, ink).fill;
    const QRectF header(box.topLeft(), QSizeF(box.width(), cardHeaderHeight(card) * size));
    fillCardTop(painter, box, header.height(), cardRadius * size, ink.solid ? fill : blend(ink.card, fill, 0.09));
    const QColor rule = outlineFor(fill, ink.card);
    if (!ink.solid || rule != fill)
        paintHairline(painter, header.bottomLeft(), header.bottomRight(), rule, (ink.solid ? 0.04 : 0.09) * size);
    const QRectF heading = header.adjusted(cardSide * size, 0.1 * size, -cardSide * size, -0.1 * size);
    paintTeamHeading(painter, heading, card.label, std::min(size, heading.width() / setting.headingWidth), ink);
}

void paintCardFooter(QPainter& painter, const QRectF& box, const PaintedCard& card, double size, const Ink& ink)
{
    const QRectF footer =
        box.adjusted(cardSide * size, box.height() - cardFooterHeight(card) * size, -cardSide * size, 0);
    paintHairline(painter, footer.topLeft(), footer.topRight(), ink.line, 0.04 * size);
    paintText(painter, footer, card.footer, {cardFooterSize * size, ink.text, false, Qt::AlignRight});
}

std::vector<QRectF> nameCells(const QRectF& box, const PaintedCard& card, const CardSetting& setting, double airiness)
{
    const double size = setting.size;
    const double room = cardColumnWidth(box.width(), setting);
    const int perColumn = rowsInCardColumn(card, setting);
    const double top = box.top() + (cardHeaderHeight(card) + cardAboveRows * airiness) * size;
    std::vector<QRectF> cells;
    for (int index = 0; index < count(card.rows); ++index) {
        const int column = index / perColumn;
        const QPointF corner(box.left() + (cardSide + column * (room + cardColumnGap)) * size,
                             index % perColumn == 0 ? top : cells.back().bottom());
        cells.emplace_back(corner, QSizeF(room, card.rows[index].heightIn(room) * airiness) * size);
    }
    return cells;
}

} // namespace

PaintedCard cardOf(const TeamLabel& label, const std::vector<HandoutEntry>& members, TextWidths& widths)
{
    PaintedCard card{label, {}};
    card.rows.reserve(members.size());
    for (const HandoutEntry& member : members)
        card.rows.push_back(nameRowOf(member, widths));
    return card;
}

std::vector<PaintedCard> cardsOf(const HandoutRound& round, TextWidths& widths)
{
    std::vector<PaintedCard> cards;
    cards.reserve(round.teams.size() + 1);
    for (int team = 0; team < count(round.teams); ++team) {
        cards.push_back(cardOf(labelOf(round, team), round.teams[team].members, widths));
        cards.back().footer = figuresText(round.teams[team]);
    }
    if (!round.bench.empty())
        cards.push_back(cardOf(labelOf(round, benchPlace), round.bench, widths));
    if (!round.notPlaying.empty())
        cards.push_back(cardOf(labelOf(round, sidelinePlace), round.notPlaying, widths));
    return cards;
}

double cardWidthAround(double nameWidth, int columns)
{
    return columns * nameWidth + (columns - 1) * cardColumnGap + 2 * cardSide;
}

double cardFrameWidth(const PaintedCard& card)
{
    // The headers may be somewhat smaller than the names, which matter more.
    return std::max(teamHeadingWidth(card.label) * 0.85, textWidth(card.footer) * cardFooterSize) + 2 * cardSide;
}

double cardHeight(const PaintedCard& card, double width, const CardSetting& setting)
{
    const double room = cardColumnWidth(width, setting);
    const int perColumn = rowsInCardColumn(card, setting);
    double highest = plainRowHeight;
    double column = 0;
    for (int row = 0; row < count(card.rows); ++row) {
        column = (row % perColumn == 0 ? 0 : column) + card.rows[row].heightIn(room);
        highest = std::max(highest, column);
    }
    return (cardHeaderHeight(card) + highest + 2 * cardAboveRows + cardFooterHeight(card)) * setting.size;
}

void paintCard(QPainter& painter, const QRectF& box, const PaintedCard& card, const CardSetting& setting,
               double airiness, const Ink& ink, const std::set<PersonId>& concealed)
{
    const double size = setting.size;
    paintRoundBox(painter, box, cardRadius * size, ink.card, ink.line, std::min(0.05 * size, ink.solid ? 1.5 : 0.8));
    if (!card.label.name.isEmpty())
        paintCardHeader(painter, box, card, setting, ink);
    const std::vector<QRectF> cells = nameCells(box, card, setting, airiness);
    if (!card.rows.empty() && concealed.contains(card.rows.front().id)) {
        const QRectF face = box.adjusted(0, cardHeaderHeight(card) * size, 0, 0);
        paintText(painter, face, QStringLiteral("?"), {0.6 * face.height(), ink.line, true, Qt::AlignHCenter});
        return;
    }
    for (int index = 0; index < count(card.rows); ++index)
        paintNameRow(painter, cells[index], card.rows[index], size, ink);
    if (!card.footer.isEmpty())
        paintCardFooter(painter, box, card, size, ink);
}

} // namespace fairteams
