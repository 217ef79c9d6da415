#include "ui/output/present/WinnerBoard.h"

#include "core/base/Names.h"
#include "core/base/Tr.h"
#include "ui/output/paint/NameRow.h"
#include "ui/output/paint/PaintedGames.h"
#include "ui/output/paint/TextFit.h"
#include <QPainter>
#include <algorithm>

namespace fairteams {

void paintWinners(QPainter& painter, const QRectF& box, const std::vector<Winner>& winners, const Ink& ink)
{
    const double unit = box.height() / 10;
    if (winners.empty()) {
        paintText(painter, box, Tr::tr("No game has a score."), {0.6 * unit, ink.muted, false, Qt::AlignHCenter});
        return;
    }
    paintLeaderStar(painter, {box.center().x() - 0.7 * unit, box.top() + unit}, 1.65 * unit, ink);
    paintText(painter, {box.left(), box.top() + 1.7 * unit, box.width(), 1.5 * unit},
              winners.size() == 1 ? Tr::tr("Winner") : Tr::tr("Winners"),
              {1.1 * unit, ink.text, true, Qt::AlignHCenter});

    const double height = 6.6 * unit / count(winners);
    double size = std::min(1.3 * unit, height / 3.2);
    for (const Winner& winner : winners)
        size = std::min(size, box.width() / sideWidth(winner.side) / 1.03);
    QRectF own(box.left(), box.top() + 3.4 * unit, box.width(), height);
    for (const Winner& winner : winners) {
        const QRectF name(own.topLeft(), QSizeF(own.width(), 1.6 * size));
        if (winner.side.bib)
            paintSide(painter, name, winner.side, size, ink);
        else
            paintText(painter, name, winner.side.name, {size, ink.text, true, Qt::AlignHCenter});
        const QRectF title(name.bottomLeft(), QSizeF(own.width(), winner.title.isEmpty() ? 0 : 0.7 * size));
        paintText(painter, title, winner.title, {0.5 * size, ink.muted, true, Qt::AlignHCenter});
        paintText(painter, {title.bottomLeft(), own.bottomRight()}, joinNames(unbroken(winner.members), 30),
                  {0.55 * size, ink.text, false, Qt::AlignHCenter});
        own.translate(0, height);
    }
}

} // namespace fairteams
