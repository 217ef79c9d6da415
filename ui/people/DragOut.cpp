#include "ui/people/DragOut.h"

#include <QMouseEvent>
#include <QWidget>
#include <utility>

namespace fairteams {

DragOut::DragOut(QWidget* viewport, std::function<Held(const QPoint&)> heldAt)
    : QObject(viewport)
    , m_viewport(viewport)
    , m_heldAt(std::move(heldAt))
{
    viewport->installEventFilter(this);
}

bool DragOut::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::MouseButtonPress && event->type() != QEvent::MouseMove)
        return false;
    const auto* mouse = static_cast<QMouseEvent*>(event);
    const bool plain = mouse->buttons() == Qt::LeftButton && mouse->modifiers() == Qt::NoModifier;
    if (event->type() == QEvent::MouseButtonPress) {
        m_start = mouse->pos();
        m_held = plain ? m_heldAt(m_start) : Held();
        return false;
    }
    if (m_held.people.empty() || !plain)
        return false;

    const QPoint way = mouse->pos() - m_start;
    if (!m_held.wereSelected && qAbs(way.y()) > qMax(qAbs(way.x()), m_viewport->fontMetrics().height()))
        m_held = {};
    if (m_held.people.empty() || mouse->pos().x() < m_viewport->width())
        return m_held.wereSelected;
    emit started(std::exchange(m_held, {}).people);
    return true;
}

} // namespace fairteams
