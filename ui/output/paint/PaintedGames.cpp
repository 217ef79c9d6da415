#include "ui/output/paint/PaintedGames.h"

#include "ui/output/paint/TeamLabel.h"
#include "ui/output/paint/TextFit.h"

#include "core/base/Names.h"
#include "core/plan/games/Groups.h"
#include <array>
#include <numeric>
#include <utility>

namespace fairteams {

namespace {

// In ems.
constexpr double standingRankWidth = 2;
constexpr double standingExtraWidth = 2.6;

/// Paper has room to write extra points in. The wall shows them once there are some.
bool showsExtraPoints(const HandoutGames& games, const Ink& ink)
{
    return ink.solid ? games.hasExtraPoints() : !games.byPerson;
}

std::vector<double> standingColumnWidths(bool withExtra)
{
    std::vector<double> widths{1.5, 1.5, 1.5, 1.5, 2.4, 2.1};
    if (withExtra)
        widths.insert(widths.end() - 1, standingExtraWidth);
    return widths;
}

TeamLabel labelOfSide(const HandoutSide& side)
{
    return {side.name, bibLabel(side.bib, side.name), side.bib};
}

/// Paints the figures at the far end of a row, the last in bold.
void paintStandingFigures(QPainter& painter, const QRectF& row, const QStringList& texts,
                          const std::vector<double>& widths, double em, Lettering lettering)
{
    double left = row.right();
    lettering.alignment = Qt::AlignHCenter;
    for (int at = count(texts) - 1; at >= 0; --at) {
        left -= widths[at] * em;
        lettering.bold = at + 1 == count(texts);
        paintText(painter, {left, row.top(), widths[at] * em, row.height()}, texts[at], lettering);
    }
}

void paintStandingCells(QPainter& painter, const QRectF& row, const std::vector<double>& widths, double em,
                        const Ink& ink)
{
    double left = row.right();
    for (int at = count(widths) - 1; at >= 0; --at) {
        left -= widths[at] * em;
        paintHairline(painter, {left, row.top()}, {left, row.bottom()}, ink.line, 0.04 * em);
    }
}

} // namespace

void paintSide(QPainter& painter, const QRectF& box, const HandoutSide& side, double size, const Ink& ink)
{
    if (side.bib)
        paintTeamChip(painter, box, labelOfSide(side), size, ink);
    else
        paintText(painter, box, unbroken(side.name.split(QStringLiteral(" & "))).join(u" & "), {size, ink.text, true});
}

void paintSides(QPainter& painter, const QRectF& box, const std::vector<HandoutSide>& sides, double size,
                const Ink& ink)
{
    const double gap = 0.3 * size;
    const double width = (box.width() + gap) / std::max(1, count(sides));
    for (int at = 0; at < count(sides); ++at)
        paintSide(painter, {box.left() + at * width, box.top(), width - gap, box.height()}, sides[at], size, ink);
}

double standingFiguresWidth(const HandoutGames& games, const Ink& ink)
{
    const std::vector<double> widths = standingColumnWidths(showsExtraPoints(games, ink));
    return std::accumulate(widths.begin(), widths.end(), standingRankWidth + 0.2);
}

double sideWidth(const HandoutSide& side)
{
    return side.bib ? teamChipWidth(labelOfSide(side)) : textWidth(side.name, true);
}

void paintStandings(QPainter& painter, const QRectF& box, const HandoutGames& games, std::span<const StandingRow> rows,
                    double size, const Ink& ink)
{
    const bool scored = games.hasScores();
    const bool withExtra = showsExtraPoints(games, ink);
    const std::vector<double> widths = standingColumnWidths(withExtra);
    const auto nameBox = [&](const QRectF& of) {
        return of.adjusted(standingRankWidth * size, 0, -(standingFiguresWidth(games, ink) - standingRankWidth) * size,
                           0);
    };
    QRectF row(box.topLeft(), QSizeF(box.width(), standingRowHeight * size));
    const QStringList headings = games.tableHeadings(false, withExtra);
    paintText(painter, nameBox(row), headings.front(), {0.8 * size, ink.muted});
    paintStandingFigures(painter, row, headings.mid(1), widths, size, {0.8 * size, ink.muted});
    int group = 0;
    for (const StandingRow& entry : rows) {
        row.translate(0, row.height());
        const bool opensGroup = std::exchange(group, entry.standing.group) != entry.standing.group;
        paintHairline(painter, row.topLeft(), row.topRight(), opensGroup ? ink.text : ink.line, 0.04 * size);
        if (scored || entry.standing.group > 0) {
            paintText(painter, {row.topLeft(), QSizeF((standingRankWidth - 0.4) * size, row.height())},
                      scored ? entry.rankText() : groupLetter(entry.standing.group),
                      {size, ink.muted, false, Qt::AlignRight});
        }
        paintSide(painter, nameBox(row), entry.side, size, ink);
        if (scored || ink.solid)
            paintStandingFigures(painter, row, entry.figureTexts(withExtra), widths, size, {size, ink.text});
        else
            paintStandingCells(painter, row, widths, size, ink);
    }
    paintHairline(painter, row.bottomLeft(), row.bottomRight(), ink.line, 0.04 * size);
}

} // namespace fairteams
