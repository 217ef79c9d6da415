#pragma once

#include <QStyledItemDelegate>

namespace fairteams {

/// Paints the ticks and stars of the roster table, and keeps several pasted cells out of the editor of one.
class RosterDelegate : public QStyledItemDelegate
{
    Q_OBJECT

public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option, const QModelIndex& index) const override;

signals:
    /// The user pasted several cells or lines into an editor, which has closed.
    void blockPasted();

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override;
    bool eventFilter(QObject* editor, QEvent* event) override;
};

} // namespace fairteams
