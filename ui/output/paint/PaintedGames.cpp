#include "ui/output/paint/PaintedGames.h"

#include "ui/output/paint/TeamLabel.h"
#include "ui/output/paint/TextFit.h"

#include <array>

namespace fairteams {

namespace {

// In ems.
constexpr double standingRankWidth = 1.7;
constexpr std::array standingColumnWidths{1.5, 1.5, 1.5, 1.5, 2.4, 2.1};

TeamLabel labelOfSide(const HandoutSide& side)
{
    return {side.name, bibLabel(side.bib, side.name), side.bib};
}

/// Paints six figures at the far end of a row, the last in bold.
void paintStandingFigures(QPainter& painter, const QRectF& row, const QStringList& texts, double em,
                          Lettering lettering)
{
    double left = row.right() - (standingFiguresWidth - standingRankWidth - 0.2) * em;
    lettering.alignment = Qt::AlignHCenter;
    for (int at = 0; at < count(texts); ++at) {
        lettering.bold = at + 1 == count(texts);
        paintText(painter, {left, row.top(), standingColumnWidths[at] * em, row.height()}, texts[at], lettering);
        left += standingColumnWidths[at] * em;
    }
}

void paintStandingCells(QPainter& painter, const QRectF& row, double em, const Ink& ink)
{
    double left = row.right();
    for (int at = count(standingColumnWidths) - 1; at >= 0; --at) {
        left -= standingColumnWidths[at] * em;
        paintHairline(painter, {left, row.top()}, {left, row.bottom()}, ink.line, 0.04 * em);
    }
}

} // namespace

void paintSide(QPainter& painter, const QRectF& box, const HandoutSide& side, double size, const Ink& ink)
{
    if (side.bib)
        paintTeamChip(painter, box, labelOfSide(side), size, ink);
    else
        paintText(painter, box, side.name, {size, ink.text, true});
}

double sideWidth(const HandoutSide& side)
{
    return side.bib ? teamChipWidth(labelOfSide(side)) : textWidth(side.name, true);
}

void paintStandings(QPainter& painter, const QRectF& box, const HandoutGames& games, std::span<const StandingRow> rows,
                    double size, const Ink& ink)
{
    const bool scored = games.hasScores();
    const auto nameBox = [&](const QRectF& of) {
        return of.adjusted(standingRankWidth * size, 0, -(standingFiguresWidth - standingRankWidth) * size, 0);
    };
    QRectF row(box.topLeft(), QSizeF(box.width(), standingRowHeight * size));
    const QStringList headings = games.tableHeadings();
    paintText(painter, nameBox(row), headings.front(), {0.8 * size, ink.muted});
    paintStandingFigures(painter, row, headings.mid(1), size, {0.8 * size, ink.muted});
    for (const StandingRow& entry : rows) {
        row.translate(0, row.height());
        paintHairline(painter, row.topLeft(), row.topRight(), ink.line, 0.04 * size);
        if (scored) {
            paintText(painter, {row.topLeft(), QSizeF((standingRankWidth - 0.4) * size, row.height())},
                      QString::number(entry.standing.rank), {size, ink.muted, false, Qt::AlignRight});
        }
        paintSide(painter, nameBox(row), entry.side, size, ink);
        if (scored || ink.solid)
            paintStandingFigures(painter, row, entry.figureTexts(), size, {size, ink.text});
        else
            paintStandingCells(painter, row, size, ink);
    }
    paintHairline(painter, row.bottomLeft(), row.bottomRight(), ink.line, 0.04 * size);
}

} // namespace fairteams
