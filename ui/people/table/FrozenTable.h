#pragma once

#include <QTableView>

namespace fairteams {

/// A table whose first columns stay in place while the others scroll beneath them. They are one view's own cells,
/// painted last, so nothing can show twice or fall out of step.
class FrozenTable : public QTableView
{
public:
    FrozenTable(int frozenColumns, QWidget* parent);

    int frozenWidth() const;
    /// The column that is seen at a place in the viewport, or -1.
    int columnSeenAt(int x) const;
    /// The left edge of a column in the viewport.
    int leftOf(int column) const;

    QModelIndex indexAt(const QPoint& point) const override;
    QRect visualRect(const QModelIndex& index) const override;
    void scrollTo(const QModelIndex& index, ScrollHint hint = EnsureVisible) override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;

private:
    void paintFrozenCell(QPainter& painter, const QModelIndex& cell);

    int m_frozenColumns;
};

} // namespace fairteams
