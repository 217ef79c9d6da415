#include "ui/people/table/FrozenTable.h"

#include "ui/widgets/Look.h"

#include <QHeaderView>
#include <QPainter>
#include <QScrollBar>

namespace fairteams {

FrozenTable::FrozenTable(int frozenColumns, QWidget* parent)
    : QTableView(parent)
    , m_frozenColumns(frozenColumns)
{
    setHorizontalScrollMode(ScrollPerPixel);
}

int FrozenTable::frozenWidth() const
{
    return leftOf(m_frozenColumns - 1) + columnWidth(m_frozenColumns - 1);
}

int FrozenTable::columnSeenAt(int x) const
{
    return columnAt(x < frozenWidth() ? x - horizontalOffset() : x);
}

int FrozenTable::leftOf(int column) const
{
    return columnViewportPosition(column) + (column < m_frozenColumns ? horizontalOffset() : 0);
}

QModelIndex FrozenTable::indexAt(const QPoint& point) const
{
    return model()->index(rowAt(point.y()), columnSeenAt(point.x()));
}

QRect FrozenTable::visualRect(const QModelIndex& index) const
{
    return QTableView::visualRect(index).translated(index.column() < m_frozenColumns ? horizontalOffset() : 0, 0);
}

void FrozenTable::scrollTo(const QModelIndex& index, ScrollHint hint)
{
    QScrollBar* bar = horizontalScrollBar();
    const int before = bar->value();
    QTableView::scrollTo(index, hint);
    const bool frozen = index.column() < m_frozenColumns;
    bar->setValue(frozen ? before : bar->value() - qMax(0, frozenWidth() - leftOf(index.column())));
}

void FrozenTable::paintEvent(QPaintEvent* event)
{
    QTableView::paintEvent(event);
    if (horizontalOffset() == 0)
        return;
    QPainter painter(viewport());
    const int high = viewport()->height();
    for (int row = rowAt(0); row >= 0 && row < model()->rowCount() && rowViewportPosition(row) < high; ++row) {
        for (int column = 0; column < m_frozenColumns; ++column)
            paintFrozenCell(painter, model()->index(row, column));
    }
    painter.fillRect(frozenWidth() - 1, 0, 1, high, lineColour(palette()));
}

void FrozenTable::paintFrozenCell(QPainter& painter, const QModelIndex& cell)
{
    QStyleOptionViewItem option;
    initViewItemOption(&option);
    option.rect = visualRect(cell);
    option.state.setFlag(QStyle::State_Selected, selectionModel()->isSelected(cell));
    option.state.setFlag(QStyle::State_HasFocus, hasFocus() && cell == currentIndex());
    const bool alternate = alternatingRowColors() && cell.row() % 2 == 1;
    painter.fillRect(option.rect, palette().brush(alternate ? QPalette::AlternateBase : QPalette::Base));
    itemDelegate()->paint(&painter, option, cell);
}

void FrozenTable::scrollContentsBy(int dx, int dy)
{
    QTableView::scrollContentsBy(dx, dy);
    if (dx == 0)
        return;
    updateEditorGeometries();
    viewport()->update();
    horizontalHeader()->viewport()->update();
}

} // namespace fairteams
