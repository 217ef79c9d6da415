#include "ui/teams/cards/CardHeader.h"

#include "ui/widgets/BibColours.h"
#include "ui/widgets/Look.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>
#include <QToolTip>
#include <algorithm>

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
    if (!content.isTeam())
        clearFocus();
    setFocusPolicy(content.isTeam() ? Qt::TabFocus : Qt::NoFocus);
    setAccessibleName(tr("%1, size %2").arg(content.title, QString::number(content.rows.size())));
    setAccessibleDescription(
        content.isTeam()
            ? tr("Enter renames the team, Ctrl with left or right moves its card, and the menu key has more.")
            : QString());
    update();
}

QFont CardHeader::titleFont() const
{
    return scaledFont(font(), 1, QFont::Bold);
}

QFont CardHeader::smallFont() const
{
    return scaledFont(font(), typeSize::note);
}

int CardHeader::sizeWidth() const
{
    const QFontMetrics metrics(smallFont());
    return metrics.horizontalAdvance(QString::number(m_content.rows.size())) + metrics.height();
}

QRect CardHeader::menuRect() const
{
    const int side = std::clamp(height() * 9 / 10, 24, 56);
    return m_content.isTeam() ? QRect(width() - side - 2, 0, side, height()) : QRect();
}

QRect CardHeader::lockRect() const
{
    const QRect lock = menuRect().translated(-menuRect().width(), 0);
    const int needed = 20 + QFontMetrics(titleFont()).horizontalAdvance(m_content.title) + sizeWidth();
    return m_content.lockable && (m_content.isLocked() || needed <= lock.left()) ? lock : QRect();
}

QString CardHeader::toolTipAt(const QPoint& point) const
{
    if (menuRect().contains(point))
        return tr("More for this team");
    if (lockRect().contains(point) && m_content.allAreLocked)
        return tr("Unlock all teams");
    if (lockRect().contains(point))
        return m_content.isLocked() ? tr("Unlock this team") : tr("Lock this team, and shuffle only the others");
    return plainToolTip(tr("Click to rename %1. Drag to move its card.").arg(m_content.title));
}

bool CardHeader::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip || !m_content.isTeam())
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), toolTipAt(help->pos()), this);
    return true;
}

void CardHeader::paintEvent(QPaintEvent* /*event*/)
{
    const BibColours plain{blend(palette().color(QPalette::Base), palette().color(QPalette::Text), 0.1),
                           palette().color(QPalette::Text)};
    const BibColours colours = m_content.isTeam() ? coloursOf(m_content.bib) : plain;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    // White on a light window and black on a dark one need an edge.
    const bool blendsIn =
        m_content.isTeam() && qAbs(colours.fill.lightness() - palette().color(QPalette::Window).lightness()) < 24;
    painter.setPen(blendsIn ? QPen(mutedColour(palette())) : QPen(Qt::NoPen));
    painter.setBrush(colours.fill);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, 20), 8, 8);
    if (blendsIn)
        painter.drawLine(QPointF(0, height() - 0.5), QPointF(width(), height() - 0.5));
    if (hasFocus()) {
        painter.setPen(QPen(colours.text, 1.5));
        painter.drawRoundedRect(QRectF(rect()).adjusted(3, 3, -3, -3), 5, 5);
    }

    const int side = QFontMetrics(smallFont()).height() - 2;
    const auto paintIn = [&](Glyph glyph, const QRect& area, const QColor& colour) {
        paintGlyph(painter, glyph, QRect(area.center().x() - side / 2, (height() - side) / 2, side, side), colour);
    };
    QRect free = rect().adjusted(11, 0, -11, 0);
    if (m_content.isTeam()) {
        paintIn(Glyph::More, menuRect(), colours.text);
        free.setRight(menuRect().left() - 3);
    }
    if (const QRect lock = lockRect(); !lock.isEmpty()) {
        const bool locked = m_content.isLocked();
        paintIn(locked ? Glyph::Lock : Glyph::Unlock, lock,
                locked || underMouse() ? colours.text : blend(colours.fill, colours.text, 0.92));
        free.setRight(lock.left() - 3);
    }
    // A tray's header may end in a button.
    if (!m_content.isTeam())
        free.setWidth(QFontMetrics(titleFont()).horizontalAdvance(m_content.title) + sizeWidth() + 14);

    painter.setPen(colours.text);
    painter.setFont(smallFont());
    painter.drawText(free, Qt::AlignRight | Qt::AlignVCenter, QString::number(m_content.rows.size()));
    free.setRight(free.right() - sizeWidth());
    paintIn(Glyph::Group, QRect(free.right(), 0, side, side), colours.text);
    paintTitle(painter, free.adjusted(0, 0, -4, 0));
}

/// The room, or the word for the colour, gets only what the whole name leaves.
void CardHeader::paintTitle(QPainter& painter, const QRect& free) const
{
    const QFontMetrics metrics(titleFont());
    const int baseline = (height() + metrics.ascent() - metrics.descent()) / 2;
    const int afterTitle = metrics.horizontalAdvance(m_content.title) + 8;

    const QFontMetrics small(smallFont());
    const int left = free.width() - afterTitle;
    QString word = bibLabel(m_content.bib, m_content.title);
    if (!m_content.room.isEmpty())
        word = left > 3 * small.height() ? small.elidedText(m_content.room, Qt::ElideRight, left) : m_content.room;
    if (small.horizontalAdvance(word) <= left)
        painter.drawText(free.left() + afterTitle, baseline, word);
    painter.setFont(titleFont());
    paintFittedText(painter, free, m_content.title);
}

void CardHeader::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton || !m_content.isTeam())
        return;
    if (menuRect().contains(event->pos()))
        emit customContextMenuRequested(menuRect().bottomLeft());
    else if (lockRect().contains(event->pos()))
        emit lockToggled();
    else if (rect().contains(event->pos()))
        beginRename();
}

void CardHeader::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_F2)
        beginRename();
    else if (event->key() == Qt::Key_Space && m_content.lockable)
        emit lockToggled();
    else if (event->key() == Qt::Key_Delete)
        emit removeWanted();
    else if (event->modifiers().testFlag(Qt::ControlModifier) &&
             (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right))
        emit moveWanted(event->key() == Qt::Key_Left ? -1 : 1);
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
    m_editor->setToolTip(tr("Tab goes on to the next team. A list such as “Sharks, Wolves, Owls” names several."));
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
    if (key == Qt::Key_Tab || key == Qt::Key_Backtab) {
        endRename(true);
        emit renameNextWanted(key == Qt::Key_Tab ? 1 : -1);
        return true;
    }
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
