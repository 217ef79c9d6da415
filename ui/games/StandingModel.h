#pragma once

#include "core/view/HandoutGames.h"
#include <QAbstractTableModel>

namespace fairteams {

/// The table. Only a team's extra points can be edited.
class StandingModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Heading { Rank, Name, FirstFigure, Extra = FirstFigure + 5, Points, Headings };

    using QAbstractTableModel::QAbstractTableModel;

    void setGames(const HandoutGames& games);

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : count(m_games.table); }
    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : Headings; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    void extraPointsGiven(int team, int points);

private:
    HandoutGames m_games;
    bool m_scored = false;
};

} // namespace fairteams
