#include "ui/rules/Chip.h"

#include "ui/widgets/Icons.h"
#include "ui/widgets/Look.h"

#include <QKeyEvent>
#include <QPainter>

namespace fairteams {

Chip::Chip(QWidget* parent)
    : QAbstractButton(parent)
{
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::StrongFocus);
}

void Chip::setContent(const GoalChip& content)
{
    m_label = content.label;
    m_standing = content.standing;
    m_offer = false;
    m_isLock = content.isLock;
    setText(withoutShortcut(content.label));
    setAccessibleName(content.label);
    setToolTip(plainToolTip(content.explanation));
    setAccessibleDescription(content.explanation);
    update();
}

void Chip::setOffer(const QString& text)
{
    setContent({text});
    m_offer = true;
}

QSize Chip::sizeHint() const
{
    const int line = fontMetrics().height();
    return {fontMetrics().horizontalAdvance(m_label) + line + 24, line + 8};
}

void Chip::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        click();
    else
        QAbstractButton::keyPressEvent(event);
}

void Chip::paintEvent(QPaintEvent* /*event*/)
{
    const QColor base = palette().color(m_offer ? QPalette::Window : QPalette::Base);
    QColor tone = accentColour(palette());
    Glyph standing = m_isLock ? Glyph::Lock : Glyph::Target;
    if (m_standing == Standing::Unmet) {
        tone = warningColour(palette());
        standing = Glyph::Warning;
    } else if (m_standing == Standing::Met) {
        tone = successColour(palette());
        standing = Glyph::Check;
    }
    const bool ring = hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (ring)
        painter.setPen(QPen(palette().color(QPalette::WindowText), 2));
    else
        painter.setPen(QPen(blend(base, tone, 0.5), 1, m_offer ? Qt::DashLine : Qt::SolidLine));
    painter.setBrush(blend(base, tone, (m_offer ? 0 : 0.09) + (underMouse() ? 0.08 : 0)));
    painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), height() / 2.0 - 1, height() / 2.0 - 1);

    const int side = fontMetrics().height() - 4;
    paintGlyph(painter, m_offer ? Glyph::Plus : standing, QRect(10, (height() - side) / 2, side, side), tone);
    const QRect free = rect().adjusted(side + 15, 0, -8, 0);
    painter.setPen(m_offer ? tone : palette().color(QPalette::Text));
    painter.drawText(free, Qt::AlignLeft | Qt::AlignVCenter,
                     fontMetrics().elidedText(m_label, Qt::ElideRight, free.width()));
}

} // namespace fairteams
