#include "ui/teams/cards/CardList.h"

#include "ui/teams/cards/CardDelegate.h"
#include "ui/widgets/Look.h"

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

People draggedPeople(const QMimeData* data)
{
    People people;
    for (const QByteArray& id : data->data(personMimeType).split(' ')) {
        if (!id.isEmpty())
            people.push_back(PersonId{id.toInt()});
    }
    return people;
}

CardList::CardList(QWidget* parent)
    : QListView(parent)
    , m_model(new CardModel(this))
{
    setModel(m_model);
    setItemDelegate(new CardDelegate(this));
    setFrameShape(QFrame::NoFrame);
    setUniformItemSizes(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAutoScroll(false);
    setSelectionMode(ExtendedSelection);
    setDragEnabled(true);
    setMouseTracking(true);
    viewport()->setAutoFillBackground(false);
    setAccessibleDescription(
        tr("The arrow keys go from person to person. With Ctrl, left and right move a person to the next team."));
}

void CardList::setRows(std::vector<CardRow> rows, bool lockable)
{
    m_lockable = lockable;
    m_model->setRows(std::move(rows));
    viewport()->update();
}

PersonId CardList::personAt(const QPoint& point) const
{
    const QModelIndex index = indexAt(point);
    return index.isValid() ? m_model->row(index).id : PersonId::None;
}

QRect CardList::buttonRect(const QModelIndex& index, RowButton button) const
{
    const int inset = qBound(0, (m_rowHeight - 20) / 2, 2);
    const QRect row = visualRect(index).adjusted(0, inset, -2, -inset);
    const int fromRight = static_cast<int>(RowButton::Next) - static_cast<int>(button) + 1;
    return {row.right() + 1 - fromRight * row.height(), row.top(), row.height(), row.height()};
}

RowButton CardList::buttonAt(const QPoint& point) const
{
    const QModelIndex index = indexAt(point);
    for (const RowButton button : {RowButton::Lock, RowButton::Previous, RowButton::Next}) {
        if (index.isValid() && buttonRect(index, button).contains(point) && (button != RowButton::Lock || m_lockable))
            return button;
    }
    return RowButton::None;
}

void CardList::setRowHeight(int height)
{
    if (std::exchange(m_rowHeight, height) != height)
        doItemsLayout();
}

void CardList::setMarked(const std::set<PersonId>& people, RowMark kind)
{
    People here;
    for (int row = 0; !people.empty() && row < m_model->rowCount(); ++row) {
        if (const PersonId id = m_model->row(m_model->index(row)).id; people.contains(id))
            here.push_back(id);
    }
    m_mark = kind;
    if (!std::exchange(m_marked, here).empty() || !here.empty())
        viewport()->update();
}

std::optional<RowMark> CardList::markOf(PersonId person) const
{
    return std::ranges::find(m_marked, person) == m_marked.end() ? std::nullopt : std::optional(m_mark);
}

People CardList::selectedPeople() const
{
    People people;
    for (const QModelIndex& index : selectedIndexes())
        people.push_back(m_model->row(index).id);
    return people;
}

void CardList::selectPeople(const People& people)
{
    clearSelection();
    for (const PersonId person : people) {
        if (const QModelIndex index = m_model->indexOf(person); index.isValid())
            selectionModel()->select(index, QItemSelectionModel::Select);
    }
}

QString CardList::toolTipFor(RowButton button, const CardRow& row) const
{
    if (button == RowButton::Lock)
        return row.locked ? tr("Unlock") : tr("Always in this team");
    return button == RowButton::Previous ? tr("Move to the previous team") : tr("Move to the next team");
}

bool CardList::viewportEvent(QEvent* event)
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

void CardList::mousePressEvent(QMouseEvent* event)
{
    m_pressed = {personAt(event->pos()), event->button() == Qt::LeftButton ? buttonAt(event->pos()) : RowButton::None};
    if (event->modifiers() == Qt::NoModifier && !selectionModel()->isSelected(indexAt(event->pos())))
        emit selectionReplaced();
    QListView::mousePressEvent(event);
}

void CardList::mouseReleaseEvent(QMouseEvent* event)
{
    const auto [person, button] = std::exchange(m_pressed, {PersonId::None, RowButton::None});
    if (button != RowButton::None && person == personAt(event->pos()) && button == buttonAt(event->pos())) {
        // The base class would shrink the selection to this row, and the button is meant for all of it.
        setState(NoState);
        emit buttonPressed(person, button);
        return;
    }
    if (event->button() == Qt::LeftButton && event->modifiers() == Qt::NoModifier)
        emit selectionReplaced();
    QListView::mouseReleaseEvent(event);
}

void CardList::keyPressEvent(QKeyEvent* event)
{
    const auto key = static_cast<Qt::Key>(event->key());
    const bool plain = (event->modifiers() & ~Qt::KeypadModifier) == Qt::NoModifier;
    const bool sideways = key == Qt::Key_Left || key == Qt::Key_Right;
    const int row = currentIndex().row();
    const bool atEnd = (key == Qt::Key_Up && row == 0) || (key == Qt::Key_Down && row == m_model->rowCount() - 1);
    if (row >= 0 && plain && (sideways || atEnd)) {
        emit leftByKey(key);
    } else if (row >= 0 && (sideways || (plain && key == Qt::Key_Space && m_lockable))) {
        const RowButton arrow = key == Qt::Key_Left ? RowButton::Previous : RowButton::Next;
        emit buttonPressed(m_model->row(currentIndex()).id, sideways ? arrow : RowButton::Lock);
    } else {
        if (plain && (key == Qt::Key_Up || key == Qt::Key_Down))
            emit selectionReplaced();
        QListView::keyPressEvent(event);
        emit currentMoved(visualRect(currentIndex()));
    }
}

void CardList::contextMenuEvent(QContextMenuEvent* event)
{
    const QPoint point =
        event->reason() == QContextMenuEvent::Mouse ? event->pos() : visualRect(currentIndex()).center();
    if (const PersonId person = personAt(point); person != PersonId::None)
        emit menuRequested(person, viewport()->mapToGlobal(point));
}

void CardList::wheelEvent(QWheelEvent* event)
{
    event->ignore();
}

void CardList::startDrag(Qt::DropActions /*supportedActions*/)
{
    if (m_model->indexOf(m_pressed.first).isValid())
        emit dragWanted(m_pressed.first);
}

void CardList::drag(PersonId held, const People& people)
{
    QByteArrayList ids;
    for (const PersonId person : people)
        ids += QByteArray::number(static_cast<int>(person));
    auto* mime = new QMimeData;
    mime->setData(personMimeType, ids.join(' '));
    const QString name = m_model->row(m_model->indexOf(held)).name;
    auto* drag = new QDrag(window());
    drag->setMimeData(mime);
    drag->setPixmap(nameChip(
        people.size() == 1 ? name : tr("%1 and %2 more").arg(name, QString::number(people.size() - 1)), *this));
    drag->setHotSpot({-14, -10});
    m_pointer.reset();
    m_pressed.second = RowButton::None;
    drag->exec(Qt::MoveAction);
}

} // namespace fairteams
