#include "ui/teams/cards/AddTeamButton.h"

#include "ui/widgets/Icons.h"
#include "ui/widgets/Look.h"
#include <QPainter>

namespace fairteams {

AddTeamButton::AddTeamButton(QWidget* parent)
    : QAbstractButton(parent)
{
    setObjectName(QStringLiteral("addTeamButton"));
    setText(tr("Team"));
    setAccessibleName(tr("Add a team"));
    setToolTip(tr("Adds an empty team. Nobody moves."));
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
}

void AddTeamButton::paintEvent(QPaintEvent* /*event*/)
{
    const bool lit = underMouse() || hasFocus() || isDown();
    const QColor accent = accentColour(palette());
    const QColor colour = lit ? accent : mutedColour(palette());

    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colour, 1, lit ? Qt::SolidLine : Qt::DashLine));
    painter.setBrush(lit ? QBrush(blend(palette().color(QPalette::Base), accent, isDown() ? 0.22 : 0.1)) : QBrush());
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);

    const int line = fontMetrics().height();
    const int side = line * 4 / 3;
    const int top = (height() - side - line) / 2;
    paintGlyph(painter, Glyph::Plus, QRect((width() - side) / 2, top, side, side), colour);
    painter.setPen(colour);
    painter.drawText(QRect(0, top + side, width(), line), Qt::AlignCenter, text());
}

} // namespace fairteams
