#include "ui/output/present/CircuitBoard.h"

#include "ui/output/paint/PaintedGames.h"
#include "ui/output/paint/TextFit.h"
#include <QPainter>
#include <algorithm>
#include <tuple>

namespace fairteams {

QString CircuitBoard::spokenText() const
{
    QStringList lines;
    for (const Station& station : stations)
        lines += QStringLiteral("%1: %2").arg(station.name, station.teamNames());
    return lines.join(u'\n');
}

void CircuitBoard::paint(QPainter& painter, const Ink& ink) const
{
    // In ems.
    constexpr double lineHeight = 1.5;
    constexpr double gap = 0.8;
    constexpr double widestName = 9;
    double name = 0;
    double side = 0;
    int mostTeams = 1;
    for (const Station& station : stations) {
        name = std::max(name, std::min(textWidth(station.name, true), widestName) + gap);
        mostTeams = std::max(mostTeams, count(station.teams));
        for (const HandoutSide& team : station.teams)
            side = std::max(side, std::min(1.03 * sideWidth(team), widestName) + 0.3);
    }
    // Stations stand in columns, and the teams that share one on lines.
    const auto perPart = [](int items, int parts) { return (items + parts - 1) / parts; };
    double size = 0;
    int columns = 1;
    int lines = 1;
    for (const auto& [across, down] : {std::pair(1, 1), {1, 2}, {1, 3}, {2, 1}, {2, 2}, {3, 1}}) {
        const double fitting =
            std::min({box.height() / (perPart(count(stations), across) * (down * lineHeight + gap / 2)),
                      box.height() / 9, box.width() / (across * (name + perPart(mostTeams, down) * side + gap))});
        if (fitting > size)
            std::tie(size, columns, lines) = std::tuple(fitting, across, down);
    }
    const int rows = perPart(count(stations), columns);
    const int perLine = perPart(mostTeams, lines);
    const QSizeF cell(box.width() / columns, std::min(box.height() / rows, 2 * lines * lineHeight * size));
    for (int at = 0; at < count(stations); ++at) {
        const int column = at / rows;
        const QRectF row(box.topLeft() + QPointF(column * cell.width(), at % rows * cell.height()),
                         cell - QSizeF(gap * size, 0));
        if (at % rows > 0)
            paintHairline(painter, row.topLeft(), row.topRight(), ink.line, 1);
        paintText(painter, {row.topLeft(), QSizeF((name - gap / 2) * size, row.height())}, stations[at].name,
                  {size, ink.text, true});
        const std::vector<HandoutSide>& teams = stations[at].teams;
        QRectF line(row.left() + name * size, row.center().y() - perPart(count(teams), perLine) * lineHeight * size / 2,
                    row.width() - name * size, lineHeight * size);
        for (int first = 0; first < count(teams); first += perLine) {
            paintSides(painter, line, {teams.begin() + first, teams.begin() + std::min(first + perLine, count(teams))},
                       size, ink);
            line.translate(0, line.height());
        }
    }
}

} // namespace fairteams
