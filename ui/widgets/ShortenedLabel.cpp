#include "ui/widgets/ShortenedLabel.h"

#include "ui/widgets/Look.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace fairteams {

ShortenedLabel::ShortenedLabel()
{
    setTextFormat(Qt::PlainText);
}

bool ShortenedLabel::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip || sizeHint().width() <= width())
        return QLabel::event(event);
    QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(), plainToolTip(text()), this);
    return true;
}

void ShortenedLabel::paintEvent(QPaintEvent* /*event*/)
{
    const bool fits = sizeHint().width() <= width();
    QPainter(this).drawText(rect(), static_cast<int>(alignment()),
                            fits ? text() : fontMetrics().elidedText(text(), Qt::ElideRight, width()));
}

} // namespace fairteams
