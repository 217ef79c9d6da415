#pragma once

#include "core/plan/meetings/MeetingCounts.h"

#include <QAbstractTableModel>
#include <QCache>

namespace fairteams {

/// Everyone against everyone, A-Z, with how often they shared a team. Rows are counted as they come into view.
class HeatMapModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    /// How strongly a cell is coloured, from 0 to 1.
    static constexpr int heatRole = Qt::UserRole;

    using QAbstractTableModel::QAbstractTableModel;

    void setCounts(MeetingCounts counts);
    const QStringList& names() const { return m_counts.names(); }
    int meetings(int row, int column) const;
    /// With how many the person has played, and with whom not yet.
    QString summaryOf(int row) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QString sentenceFor(int row, int column) const;

    static constexpr int rowsKept = 200;
    MeetingCounts m_counts;
    int m_hottest = 1; ///< The meetings that get the full colour.
    mutable QCache<int, std::vector<int>> m_rows{rowsKept};
};

} // namespace fairteams
