#pragma once

#include "core/view/CardContent.h"

#include <QAbstractListModel>
#include <set>

namespace fairteams {

/// The rows of one card. It only shows them: changes come back through setRows.
class CardModel : public QAbstractListModel
{
    Q_OBJECT

public:
    using QAbstractListModel::QAbstractListModel;

    void setRows(std::vector<CardRow> rows);
    /// The same, but every row stays where it is: who has gone leaves a gap, and who has come is added at the end.
    void setRowsInPlace(const std::vector<CardRow>& rows);
    bool isGap(const QModelIndex& index) const { return m_gaps.contains(row(index).id); }
    const CardRow& row(const QModelIndex& index) const { return m_rows[index.row()]; }
    QModelIndex indexOf(PersonId person) const;

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : count(m_rows); }
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    void replaceRows(std::vector<CardRow> rows);

    std::vector<CardRow> m_rows;
    std::set<PersonId> m_gaps;
};

} // namespace fairteams
