#include "ui/widgets/ViewSwitch.h"

#include "ui/widgets/Look.h"

#include <QPainter>

namespace fairteams {

ViewSwitch::ViewSwitch(QWidget* parent)
    : QTabBar(parent)
{
    setDrawBase(false);
    setUsesScrollButtons(false);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

QSize ViewSwitch::tabSizeHint(int index) const
{
    return {fontMetrics().horizontalAdvance(tabText(index)) + 26, fontMetrics().height() + 10};
}

void ViewSwitch::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(blend(palette().color(QPalette::Window), palette().color(QPalette::WindowText), 0.08));
    painter.drawRoundedRect(rect(), 6, 6);
    painter.setPen(hasFocus() ? QPen(accentColour(palette()), 2) : QPen(lineColour(palette())));
    painter.setBrush(palette().base());
    painter.drawRoundedRect(QRectF(tabRect(currentIndex())).adjusted(1.5, 1.5, -1.5, -1.5), 5, 5);
    painter.setPen(palette().color(QPalette::Text));
    for (int tab = 0; tab < count(); ++tab)
        painter.drawText(tabRect(tab), Qt::AlignCenter, tabText(tab));
}

} // namespace fairteams
