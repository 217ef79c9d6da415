#include "ui/widgets/PointerDrag.h"

#include "ui/widgets/Look.h"
#include <QApplication>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>

namespace fairteams {

QWidget* makeNameChip(const QString& text, const QWidget& like)
{
    const QFontMetrics metrics = like.fontMetrics();
    const QString shown = metrics.elidedText(text, Qt::ElideRight, 16 * metrics.height());
    const QRect frame(0, 0, metrics.horizontalAdvance(shown) + 24, metrics.height() + 10);
    QPixmap picture(frame.size() * like.devicePixelRatio());
    picture.setDevicePixelRatio(like.devicePixelRatio());
    picture.fill(Qt::transparent);

    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(accentColour(like.palette()));
    painter.drawRoundedRect(frame, 6, 6);
    painter.setFont(like.font());
    painter.setPen(like.palette().color(QPalette::Base));
    painter.drawText(frame, Qt::AlignCenter, shown);
    painter.end();

    auto* chip = new QLabel(like.window());
    chip->setAttribute(Qt::WA_TransparentForMouseEvents);
    chip->setPixmap(picture);
    chip->resize(frame.size());
    return chip;
}

PointerDrag::PointerDrag(const QString& label, QWidget* owner)
    : QObject(owner)
{
    if (!label.isEmpty())
        m_chip = makeNameChip(label, *owner);
    qApp->installEventFilter(this);
}

PointerDrag::~PointerDrag()
{
    delete m_chip;
}

void PointerDrag::cancel()
{
    if (m_over)
        return;
    m_over = true;
    qApp->removeEventFilter(this);
    delete m_chip;
    deleteLater();
    emit ended();
}

void PointerDrag::follow(const QPoint& position)
{
    emit moved(position);
    if (m_chip == nullptr)
        return;
    // Above the pointer, where a finger does not hide it, and clear of the row that it points at.
    m_chip->move(m_chip->parentWidget()->mapFromGlobal(position) + QPoint(12, -m_chip->height() - 10));
    m_chip->raise();
    m_chip->show();
}

bool PointerDrag::eventFilter(QObject* watched, QEvent* event)
{
    // A window gets each event before its widgets do, and must see it to know that the button is up.
    if (!watched->isWidgetType())
        return false;

    switch (event->type()) {
    case QEvent::MouseMove:
        if (const auto* mouse = static_cast<QMouseEvent*>(event); mouse->buttons().testFlag(Qt::LeftButton))
            follow(mouse->globalPosition().toPoint());
        else
            cancel();
        return true;
    case QEvent::MouseButtonRelease:
        cancel();
        if (const auto* mouse = static_cast<QMouseEvent*>(event); mouse->button() == Qt::LeftButton)
            emit dropped(mouse->globalPosition().toPoint());
        return true;
    case QEvent::KeyPress:
        if (static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape)
            cancel();
        return true;
    case QEvent::MouseButtonPress:
    case QEvent::ContextMenu:
    case QEvent::ToolTip:
        return true;
    case QEvent::WindowDeactivate:
        cancel();
        return false;
    default:
        return false;
    }
}

} // namespace fairteams
