#include "ui/widgets/Popover.h"

#include "ui/widgets/Look.h"

#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QPainter>

namespace fairteams {

Popover::Popover(QWidget* content, int width, QWidget* parent)
    : QWidget(parent)
    , m_width(width)
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(shadowWidth + 14, shadowWidth + 12, shadowWidth + 14, shadowWidth + 12);
    column->addWidget(content);
    setAttribute(Qt::WA_NoMousePropagation);
    hide();
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* /*old*/, QWidget* now) {
        if (isVisible() && now != nullptr && isOutside(now))
            hide();
    });
}

void Popover::openAt(QWidget* anchor)
{
    m_anchor = anchor;
    if (parentWidget() != anchor->window())
        setParent(anchor->window());
    place();
    show();
    raise();
    qApp->installEventFilter(this);
    for (QWidget* next = nextInFocusChain(); next != this; next = next->nextInFocusChain()) {
        if (isAncestorOf(next) && next->isVisible() && next->isEnabled() && (next->focusPolicy() & Qt::TabFocus) != 0) {
            next->setFocus(Qt::PopupFocusReason);
            return;
        }
    }
}

void Popover::toggleAt(QWidget* anchor)
{
    if (isVisible() && anchor == m_anchor)
        hide();
    else
        openAt(anchor);
}

void Popover::place()
{
    const QWidget* window = m_anchor->window();
    const int wide = qMax(m_width * fontMetrics().height(), minimumSizeHint().width());
    const int high = qMax(hasHeightForWidth() ? heightForWidth(wide) : sizeHint().height(), minimumSizeHint().height());
    const QPoint below = m_anchor->mapTo(window, QPoint(-shadowWidth, m_anchor->height() - shadowWidth / 2));
    setGeometry(qMax(0, qMin(below.x(), window->width() - wide)), below.y(), wide,
                qMin(high, window->height() - below.y()));
}

bool Popover::isOutside(const QWidget* widget) const
{
    return widget->window() == window() && widget != this && widget != m_anchor && !isAncestorOf(widget);
}

bool Popover::event(QEvent* event)
{
    if (event->type() == QEvent::LayoutRequest && isVisible())
        place();
    if (event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
        m_anchor->setFocus();
        hide();
        return true;
    }
    return QWidget::event(event);
}

bool Popover::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::MouseButtonPress && watched->isWidgetType() &&
        isOutside(static_cast<QWidget*>(watched)))
        hide();
    else if (event->type() == QEvent::Resize && watched == window())
        place();
    else if (event->type() == QEvent::Hide && watched == m_anchor && !event->spontaneous())
        close();
    return false;
}

void Popover::hideEvent(QHideEvent* event)
{
    if (event->spontaneous())
        return;
    qApp->removeEventFilter(this);
    emit closed();
}

void Popover::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const QRect panel = rect().marginsRemoved(QMargins() + shadowWidth);
    paintShadow(painter, panel);
    painter.setPen(blend(palette().color(QPalette::Window), palette().color(QPalette::WindowText), 0.3));
    painter.setBrush(palette().window());
    painter.drawRoundedRect(QRectF(panel).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);
}

} // namespace fairteams
