#pragma once

#include "core/view/CardContent.h"

#include <QAbstractListModel>

namespace fairteams {

/// The rows of one card. It only shows them: changes come back through setRows.
class CardModel : public QAbstractListModel
{
    Q_OBJECT

public:
    using QAbstractListModel::QAbstractListModel;

    void setRows(std::vector<CardRow> rows);
    const CardRow& row(const QModelIndex& index) const { return m_rows[index.row()]; }
    QModelIndex indexOf(PersonId person) const;

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : count(m_rows); }
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    std::vector<CardRow> m_rows;
};

} // namespace fairteams
