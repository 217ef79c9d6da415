#pragma once

#include <QHeaderView>

namespace fairteams {

class FrozenTable;

/// The headings of the roster table. Each says below its title what the column is used for, and is a button for a menu.
class ColumnHeader : public QHeaderView
{
    Q_OBJECT

public:
    explicit ColumnHeader(FrozenTable* table);

    /// The width that a heading needs.
    int widthFor(int section) const;
    /// Asks for a column's menu, below its heading.
    void openMenu(int section);

    QSize sizeHint() const override;

signals:
    void menuRequested(int section, const QPoint& globalPosition);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void paintHeading(QPainter& painter, int section) const;
    QString textOf(int section, int role) const;

    FrozenTable* m_table;
    int m_hovered = -1;
};

} // namespace fairteams
