#pragma once

#include <QAbstractItemDelegate>

namespace fairteams {

class CardList;

/// Paints a row of a card: its marks, name, rating and arrows, or the gap that its person left.
class CardDelegate : public QAbstractItemDelegate
{
    Q_OBJECT

public:
    explicit CardDelegate(CardList* list);

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    void paintGround(QPainter& painter, const QStyleOptionViewItem& option, const QModelIndex& index) const;
    void paintArrows(QPainter& painter, const QStyleOptionViewItem& option, const QModelIndex& index) const;
    void paintSwapButton(QPainter& painter, const QPalette& palette, const QModelIndex& index) const;
    void paintPerson(QPainter& painter, const QStyleOptionViewItem& option, const QModelIndex& index) const;
    void paintGap(QPainter& painter, const QStyleOptionViewItem& option, const QModelIndex& index) const;

    CardList* m_list;
};

} // namespace fairteams
