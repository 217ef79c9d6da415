#pragma once

#include <QAbstractItemDelegate>

namespace fairteams {

class CardList;

/// Paints a row of a card: marks, name and rating, and on the active row the buttons.
class CardDelegate : public QAbstractItemDelegate
{
    Q_OBJECT

public:
    explicit CardDelegate(CardList* list);

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    /// Gives the left edge of the buttons.
    int paintButtons(QPainter& painter, const QPalette& palette, const QModelIndex& index) const;

    CardList* m_list;
};

} // namespace fairteams
