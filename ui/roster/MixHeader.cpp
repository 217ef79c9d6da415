#include "ui/roster/MixHeader.h"

#include "ui/common/Tick.h"

#include <QMouseEvent>
#include <QPainter>

namespace fairteams {

MixHeader::MixHeader(QWidget* parent)
    : QHeaderView(Qt::Horizontal, parent)
{
}

void MixHeader::initStyleOptionForIndex(QStyleOptionHeader* option, int section) const
{
    QHeaderView::initStyleOptionForIndex(option, section);
    if (!mixState(section).isValid())
        return;
    QPixmap box(QSize(16, 16) * devicePixelRatio());
    box.setDevicePixelRatio(devicePixelRatio());
    box.fill(Qt::transparent);
    QPainter painter(&box);
    paintTickBox(painter, {0, 0, 16, 16}, mixState(section).toInt() == Qt::Checked, palette());
    painter.end();
    option->icon = box;
}

void MixHeader::mousePressEvent(QMouseEvent* event)
{
    const int section = logicalIndexAt(event->pos());
    const int x = event->pos().x() - sectionViewportPosition(section);
    const bool onTick = section >= 0 && mixState(section).isValid() && x > 3 && x < tickWidth;
    if (!onTick || event->button() != Qt::LeftButton) {
        QHeaderView::mousePressEvent(event);
        return;
    }
    const Qt::CheckState flipped = mixState(section).toInt() == Qt::Checked ? Qt::Unchecked : Qt::Checked;
    model()->setHeaderData(section, Qt::Horizontal, flipped, Qt::CheckStateRole);
}

QVariant MixHeader::mixState(int section) const
{
    return model()->headerData(section, Qt::Horizontal, Qt::CheckStateRole);
}

} // namespace fairteams
