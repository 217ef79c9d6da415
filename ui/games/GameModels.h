#pragma once

#include "core/view/HandoutGames.h"

#include <QAbstractTableModel>

namespace fairteams {

/// One row a game, in the order of play.
class FixtureModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Heading { When, Pitch, First, Score, Second, Referee, Headings };

    using QAbstractTableModel::QAbstractTableModel;

    /// While the number of games stays, so does a view's selection.
    void setGames(const HandoutGames& games);
    const Fixture& fixture(int row) const { return m_rows[row].second; }
    /// The first game without a score from this row on, or else before it. -1 if there is none.
    int openRowFrom(int row) const;

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : count(m_rows); }
    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : Headings; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::vector<std::pair<QString, Fixture>> m_rows; ///< The first game of a slot has its name.
    QString m_pitchWord;
};

/// The table.
class StandingModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Heading { Rank, Name, FirstFigure, Headings = FirstFigure + 6 };

    using QAbstractTableModel::QAbstractTableModel;

    void setGames(const HandoutGames& games);

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : count(m_games.table); }
    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : Headings; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    HandoutGames m_games;
    bool m_scored = false;
};

} // namespace fairteams
