#include "ui/games/SideBadge.h"

#include "ui/output/paint/PaintedGames.h"
#include "ui/widgets/Look.h"
#include <QPainter>

namespace fairteams {

SideBadge::SideBadge(QWidget* parent)
    : QWidget(parent)
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    setMinimumHeight(2 * fontMetrics().height());
}

void SideBadge::setSides(const std::vector<HandoutSide>& sides)
{
    m_sides = sides;
    QStringList names;
    for (const HandoutSide& side : sides)
        names += side.nameWithBib();
    setAccessibleName(names.join(u", "));
    update();
}

void SideBadge::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintSides(
        painter, QRectF(rect()).adjusted(1, 0, -1, 0), m_sides,
        (std::ranges::any_of(m_sides, [](const HandoutSide& side) { return side.bib.has_value(); }) ? 1.3 : 0.95) *
            fontMetrics().height(),
        isDark(palette()) ? darkInk() : lightInk());
}

} // namespace fairteams
