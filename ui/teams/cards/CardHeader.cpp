#include "ui/teams/cards/CardHeader.h"

#include "core/base/Limits.h"
#include "ui/widgets/BibColours.h"
#include "ui/widgets/Look.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>
#include <QToolTip>

namespace fairteams {

CardHeader::CardHeader(QWidget* parent)
    : QWidget(parent)
{
    setObjectName(QStringLiteral("cardHeader"));
    setAttribute(Qt::WA_Hover);
    setContextMenuPolicy(Qt::CustomContextMenu);
}

void CardHeader::setContent(const CardContent& content)
{
    // The name goes to the team that it was typed for, once the change that brought another here is over.
    if (m_editor != nullptr && content.team != m_renamedTeam)
        QMetaObject::invokeMethod(
            this, [this] { endRename(true); }, Qt::QueuedConnection);
    m_content = content;
    setFocusPolicy(content.isTeam() ? Qt::TabFocus : Qt::NoFocus);
    setAccessibleName(tr("%1, size %2").arg(content.title, QString::number(content.rows.size())));
    setAccessibleDescription(content.isTeam() ? tr("Press Enter to rename the team.") : QString());
    update();
}

QRect CardHeader::lockRect() const
{
    const int side = fontMetrics().height() + 6;
    return m_content.lockable ? QRect(width() - side - 6, (height() - side) / 2, side, side) : QRect();
}

bool CardHeader::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip || !m_content.isTeam())
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const QString lockTip =
        m_content.isLocked() ? tr("Unlock this team") : tr("Lock this team, and shuffle only the others");
    QToolTip::showText(
        help->globalPos(),
        lockRect().contains(help->pos())
            ? lockTip
            : plainToolTip(
                  tr("Click to rename %1. Right-click to close it or to choose its leader.").arg(m_content.title)),
        this);
    return true;
}

void CardHeader::paintEvent(QPaintEvent* /*event*/)
{
    const BibColours plain{blend(palette().color(QPalette::Base), palette().color(QPalette::Text), 0.1),
                           palette().color(QPalette::Text)};
    const BibColours colours = m_content.isTeam() ? coloursOf(m_content.bib) : plain;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colours.fill);
    painter.drawRoundedRect(rect().adjusted(0, 0, 0, 20), 8, 8);
    if (hasFocus()) {
        painter.setPen(QPen(colours.text, 1.5));
        painter.drawRoundedRect(QRectF(rect()).adjusted(3, 3, -3, -3), 5, 5);
    }

    QRect free = rect().adjusted(11, 0, -11, 0);
    if (m_content.lockable) {
        const bool locked = m_content.isLocked();
        paintGlyph(painter, locked ? Glyph::Lock : Glyph::Unlock, lockRect().adjusted(4, 4, -4, -4),
                   locked || underMouse() ? colours.text : blend(colours.fill, colours.text, 0.6));
        free.setRight(lockRect().left() - 4);
    }
    const QFont titleFont = scaledFont(font(), 1.05, QFont::Bold);
    const QFontMetrics titleMetrics(titleFont);
    const QString size = QString::number(m_content.rows.size());
    const int side = fontMetrics().height() - 2;
    painter.setPen(colours.text);
    painter.drawText(free, Qt::AlignRight | Qt::AlignVCenter, size);
    free.setRight(free.right() - fontMetrics().horizontalAdvance(size) - side - 4);
    paintGlyph(painter, Glyph::Group, QRect(free.right(), (height() - side) / 2, side, side), colours.text);

    // On a narrow card, the team's name comes before its room or the word for its colour.
    const QString colour = m_content.room.isEmpty()
                               ? bibLabel(m_content.bib, m_content.title)
                               : fontMetrics().elidedText(m_content.room, Qt::ElideRight, free.width() / 2);
    const int nameWidth = qMin(titleMetrics.horizontalAdvance(m_content.title), 5 * titleMetrics.height());
    const QString word = nameWidth + fontMetrics().horizontalAdvance(colour) + 16 <= free.width() ? colour : QString();
    const int wordWidth = word.isEmpty() ? 0 : fontMetrics().horizontalAdvance(word) + 8;
    const QString title = titleMetrics.elidedText(m_content.title, Qt::ElideRight, free.width() - wordWidth - 6);
    const int baseline = (height() + titleMetrics.ascent() - titleMetrics.descent()) / 2;
    painter.drawText(free.left() + titleMetrics.horizontalAdvance(title) + 8, baseline, word);
    painter.setFont(titleFont);
    painter.drawText(free.left(), baseline, title);
}

void CardHeader::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton || !m_content.isTeam())
        return;
    if (lockRect().contains(event->pos()))
        emit lockToggled();
    else
        beginRename();
}

void CardHeader::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_F2)
        beginRename();
    else if (event->key() == Qt::Key_Space && m_content.lockable)
        emit lockToggled();
    else
        QWidget::keyPressEvent(event);
}

void CardHeader::beginRename()
{
    if (m_editor != nullptr)
        return;
    m_renamedTeam = m_content.team;
    m_editor = new QLineEdit(m_content.title, this);
    m_editor->setObjectName(QStringLiteral("teamName"));
    m_editor->setAccessibleName(tr("Team name"));
    m_editor->setMaxLength(limits::maxNameLength);
    m_editor->setGeometry(rect().adjusted(4, 2, -4, -2));
    m_editor->installEventFilter(this);
    m_editor->selectAll();
    m_editor->show();
    m_editor->setFocus();
}

bool CardHeader::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::FocusOut && static_cast<QFocusEvent*>(event)->reason() != Qt::PopupFocusReason)
        endRename(true);
    // The first click of a double click opens the editor, and the second would select one word only.
    if (event->type() == QEvent::MouseButtonDblClick && m_editor != nullptr && !m_editor->isModified()) {
        m_editor->selectAll();
        return true;
    }
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key != Qt::Key_Escape && key != Qt::Key_Return && key != Qt::Key_Enter)
        return false;
    endRename(key != Qt::Key_Escape);
    setFocus();
    return true;
}

void CardHeader::endRename(bool keep)
{
    QLineEdit* editor = std::exchange(m_editor, nullptr);
    if (editor == nullptr)
        return;
    editor->hide();
    editor->deleteLater();
    if (keep)
        emit renamed(m_renamedTeam, editor->text());
}

} // namespace fairteams
