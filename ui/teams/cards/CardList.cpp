#include "ui/teams/cards/CardList.h"

#include "ui/teams/cards/CardDelegate.h"
#include "ui/widgets/Look.h"

#include <QKeyEvent>
#include <QToolTip>

#include <QMouseEvent>
#include <algorithm>

namespace fairteams {

bool isByTouch(const QMouseEvent& event)
{
    return event.deviceType() == QInputDevice::DeviceType::TouchScreen;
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
    setWrapping(true);
    setResizeMode(Adjust);
    setMouseTracking(true);
    viewport()->setAutoFillBackground(false);
    setAccessibleDescription(
        tr("The arrow keys go from person to person. With Ctrl, left and right move a person to the next team."));
}

void CardList::setRows(std::vector<CardRow> rows, bool lockable)
{
    m_lockable = lockable;
    if (m_holding) {
        m_model->setRowsInPlace(rows);
    } else {
        m_destinations.clear();
        m_model->setRows(std::move(rows));
    }
    viewport()->update();
}

PersonId CardList::personAt(const QPoint& point) const
{
    const QModelIndex index = indexAt(point);
    return index.isValid() && !m_model->isGap(index) ? m_model->row(index).id : PersonId::None;
}

QRect CardList::buttonRect(const QModelIndex& index, RowButton button) const
{
    const bool hasColumns = m_rowSize.width() * 2 <= width();
    const QRect row = visualRect(index).adjusted(0, 0, hasColumns ? -listColumnGap : 0, 0);
    const int arrows = button == RowButton::Next ? 1 : 2;
    const QRect arrow(row.right() + 1 - arrows * m_look.arrowWidth, row.top(), m_look.arrowWidth, row.height());
    if (button != RowButton::Lock)
        return arrow;
    const int side = qMin(m_look.arrowWidth, fontMetrics().height() + 4);
    return {arrow.left() - (m_look.ratingWidth > 0 ? m_look.ratingWidth + 8 : 0) - side, row.top(), side, row.height()};
}

QRect CardList::swapRect(const QModelIndex& index) const
{
    return buttonRect(index, RowButton::Previous).united(buttonRect(index, RowButton::Next));
}

bool CardList::showsLock(const QModelIndex& index) const
{
    const bool pointedAt = m_pointer && visualRect(index).contains(*m_pointer);
    const bool focused = hasFocus() && currentIndex() == index && window()->testAttribute(Qt::WA_KeyboardFocusChange);
    return m_model->row(index).locked || (m_lockable && (pointedAt || focused));
}

RowButton CardList::buttonAt(const QPoint& point) const
{
    if (personAt(point) == PersonId::None)
        return RowButton::None;
    const QModelIndex index = indexAt(point);
    for (const RowButton arrow : {RowButton::Previous, RowButton::Next}) {
        if (buttonRect(index, arrow).contains(point))
            return arrow;
    }
    const bool onLock = m_lockable && showsLock(index) && buttonRect(index, RowButton::Lock).contains(point);
    return onLock ? RowButton::Lock : RowButton::None;
}

void CardList::setLook(const CardLook& look, QSize rowSize)
{
    m_look = look;
    if (m_rowSize == rowSize)
        return;
    m_rowSize = rowSize;
    setGridSize(rowSize);
}

void CardList::noteDestination(const People& people, const QString& title)
{
    for (const PersonId person : people)
        m_destinations[person] = title;
}

QString CardList::destinationOf(PersonId person) const
{
    const auto found = m_destinations.find(person);
    return found == m_destinations.end() ? QString() : found->second;
}

void CardList::offerSwaps(bool offered)
{
    if (m_offersSwaps == offered)
        return;
    m_offersSwaps = offered;
    viewport()->update();
}

void CardList::setMarked(const std::set<PersonId>& people, RowMark kind)
{
    People here;
    for (int row = 0; row < m_model->rowCount(); ++row) {
        if (const PersonId id = m_model->row(m_model->index(row)).id; people.contains(id))
            here.push_back(id);
    }
    if (m_marked[kind] == here)
        return;
    m_marked[kind] = here;
    viewport()->update();
}

std::optional<RowMark> CardList::markOf(PersonId person) const
{
    for (const auto& [kind, people] : m_marked) {
        if (std::ranges::count(people, person) > 0)
            return kind;
    }
    return std::nullopt;
}

People CardList::selectedPeople() const
{
    People people;
    for (const QModelIndex& index : selectedIndexes()) {
        if (!m_model->isGap(index))
            people.push_back(m_model->row(index).id);
    }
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
        return row.locked ? tr("Unlock") : tr("Lock in this team");
    return button == RowButton::Previous ? tr("Move to the previous team") : tr("Move to the next team");
}

bool CardList::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::MouseMove || event->type() == QEvent::Leave) {
        m_pointer.reset();
        if (event->type() == QEvent::MouseMove && !isByTouch(*static_cast<QMouseEvent*>(event)))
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
        emit buttonPressed(person, button, true);
        return;
    }
    if (event->button() == Qt::LeftButton && event->modifiers() == Qt::NoModifier)
        emit selectionReplaced();
    QListView::mouseReleaseEvent(event);
}

void CardList::mouseDoubleClickEvent(QMouseEvent* /*event*/)
{
    // The first click has done what was meant, and whoever is under the second may be somebody else by now.
    m_pressed = {PersonId::None, RowButton::None};
}

void CardList::keyPressEvent(QKeyEvent* event)
{
    const auto key = static_cast<Qt::Key>(event->key());
    const bool plain = (event->modifiers() & ~Qt::KeypadModifier) == Qt::NoModifier;
    const bool sideways = key == Qt::Key_Left || key == Qt::Key_Right;
    const int row = currentIndex().isValid() && !m_model->isGap(currentIndex()) ? currentIndex().row() : -1;
    const bool atEnd = (key == Qt::Key_Up && row == 0) || (key == Qt::Key_Down && row == m_model->rowCount() - 1);
    if (row >= 0 && plain && (sideways || atEnd)) {
        emit leftByKey(key);
    } else if (row >= 0 && (sideways || (plain && key == Qt::Key_Space && m_lockable))) {
        const RowButton arrow = key == Qt::Key_Left ? RowButton::Previous : RowButton::Next;
        emit buttonPressed(m_model->row(currentIndex()).id, sideways ? arrow : RowButton::Lock, false);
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

} // namespace fairteams
