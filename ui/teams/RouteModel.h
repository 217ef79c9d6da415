#pragma once

#include "core/view/Handout.h"

#include <QAbstractTableModel>

namespace fairteams {

/// The plan by person: a row for each, A-Z, with their team in every round.
class RouteModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    void setHandout(Handout handout);

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : count(m_routes); }
    int columnCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : count(m_handout.rounds) + 1;
    }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::vector<Route> m_routes;
    Handout m_handout;
};

} // namespace fairteams
