#include "ui/teams/MemberList.h"

#include "ui/common/Look.h"
#include "ui/teams/MemberDelegate.h"

#include <QDrag>
#include <QKeyEvent>
#include <QMimeData>
#include <QPainter>
#include <QToolTip>

#include <algorithm>

namespace fairteams {

namespace {

const QString personMimeType = QStringLiteral("application/x-fairteams-person");

QPixmap nameChip(const QString& name, const QWidget& like)
{
    const QFontMetrics metrics = like.fontMetrics();
    const QString text = metrics.elidedText(name, Qt::ElideRight, 240);
    const QRect frame(0, 0, metrics.horizontalAdvance(text) + 24, metrics.height() + 10);
    QPixmap chip(frame.size() * like.devicePixelRatio());
    chip.setDevicePixelRatio(like.devicePixelRatio());
    chip.fill(accentColour(like.palette()));
    QPainter painter(&chip);
    painter.setFont(like.font());
    painter.setPen(like.palette().color(QPalette::Base));
    painter.drawText(frame, Qt::AlignCenter, text);
    return chip;
}

} // namespace

PersonId draggedPerson(const QMimeData* data)
{
    return PersonId{data->data(personMimeType).toInt()};
}

MemberList::MemberList(QWidget* parent)
    : QListView(parent)
    , m_model(new MemberModel(this))
{
    setModel(m_model);
    setItemDelegate(new MemberDelegate(this));
    setFrameShape(QFrame::NoFrame);
    setUniformItemSizes(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAutoScroll(false);
    setDragEnabled(true);
    setMouseTracking(true);
    viewport()->setAutoFillBackground(false);
    setAccessibleDescription(tr("The left and right arrow keys move a person to the next team."));
}

void MemberList::setRows(std::vector<MemberRow> rows, bool lockable)
{
    m_lockable = lockable;
    m_model->setRows(std::move(rows));
    viewport()->update();
}

PersonId MemberList::personAt(const QPoint& point) const
{
    const QModelIndex index = indexAt(point);
    return index.isValid() ? m_model->row(index).id : PersonId::None;
}

QRect MemberList::buttonRect(const QModelIndex& index, RowButton button) const
{
    const QRect row = visualRect(index).adjusted(0, 2, -2, -2);
    const int fromRight = static_cast<int>(RowButton::Next) - static_cast<int>(button) + 1;
    return {row.right() + 1 - fromRight * row.height(), row.top(), row.height(), row.height()};
}

RowButton MemberList::buttonAt(const QPoint& point) const
{
    const QModelIndex index = indexAt(point);
    for (const RowButton button : {RowButton::Lock, RowButton::Previous, RowButton::Next}) {
        if (index.isValid() && buttonRect(index, button).contains(point) && (button != RowButton::Lock || m_lockable))
            return button;
    }
    return RowButton::None;
}

void MemberList::setMarked(const People& people)
{
    if (std::exchange(m_marked, people) != people)
        viewport()->update();
}

bool MemberList::isMarked(PersonId person) const
{
    return std::ranges::find(m_marked, person) != m_marked.end();
}

QString MemberList::toolTipFor(RowButton button, const MemberRow& row) const
{
    if (button == RowButton::Lock)
        return row.locked ? tr("Unlock") : tr("Lock in this team when shuffling");
    return button == RowButton::Previous ? tr("Move to the previous team") : tr("Move to the next team");
}

bool MemberList::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::MouseMove || event->type() == QEvent::Leave) {
        m_pointer.reset();
        if (event->type() == QEvent::MouseMove)
            m_pointer = static_cast<QMouseEvent*>(event)->pos();
        viewport()->update();
    }
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        if (const RowButton button = buttonAt(help->pos()); button != RowButton::None) {
            QToolTip::showText(help->globalPos(), toolTipFor(button, m_model->row(indexAt(help->pos()))), this);
            return true;
        }
    }
    return QListView::viewportEvent(event);
}

void MemberList::mousePressEvent(QMouseEvent* event)
{
    m_pressed = {personAt(event->pos()), event->button() == Qt::LeftButton ? buttonAt(event->pos()) : RowButton::None};
    QListView::mousePressEvent(event);
}

void MemberList::mouseReleaseEvent(QMouseEvent* event)
{
    QListView::mouseReleaseEvent(event);
    const auto [person, button] = std::exchange(m_pressed, {PersonId::None, RowButton::None});
    if (button != RowButton::None && person == personAt(event->pos()) && button == buttonAt(event->pos()))
        emit buttonPressed(person, button);
}

void MemberList::keyPressEvent(QKeyEvent* event)
{
    const bool locks = event->key() == Qt::Key_Space && m_lockable;
    if (currentIndex().isValid() && (locks || event->key() == Qt::Key_Left || event->key() == Qt::Key_Right)) {
        const RowButton arrow = event->key() == Qt::Key_Left ? RowButton::Previous : RowButton::Next;
        emit buttonPressed(m_model->row(currentIndex()).id, locks ? RowButton::Lock : arrow);
        return;
    }
    QListView::keyPressEvent(event);
    emit currentMoved(visualRect(currentIndex()));
}

void MemberList::contextMenuEvent(QContextMenuEvent* event)
{
    const QPoint point =
        event->reason() == QContextMenuEvent::Mouse ? event->pos() : visualRect(currentIndex()).center();
    if (const PersonId person = personAt(point); person != PersonId::None)
        emit menuRequested(person, viewport()->mapToGlobal(point));
}

void MemberList::wheelEvent(QWheelEvent* event)
{
    event->ignore();
}

void MemberList::startDrag(Qt::DropActions /*supportedActions*/)
{
    const QModelIndex index = m_model->indexOf(m_pressed.first);
    if (!index.isValid())
        return;
    auto* mime = new QMimeData;
    mime->setData(personMimeType, QByteArray::number(static_cast<int>(m_pressed.first)));
    auto* drag = new QDrag(window());
    drag->setMimeData(mime);
    drag->setPixmap(nameChip(m_model->row(index).name, *this));
    drag->setHotSpot({-14, -10});
    m_pointer.reset();
    m_pressed.second = RowButton::None;
    emit dragging(true);
    drag->exec(Qt::MoveAction);
    emit dragging(false);
}

} // namespace fairteams
