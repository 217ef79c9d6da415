#include "ui/teams/history/HeatMapModel.h"

#include "core/base/Names.h"
#include "ui/widgets/Look.h"

#include <algorithm>

namespace fairteams {

void HeatMapModel::setCounts(MeetingCounts counts)
{
    // With the same people the view keeps its place.
    const bool samePeople = counts.names() == names() && !names().isEmpty();
    if (!samePeople)
        beginResetModel();
    m_counts = std::move(counts);
    m_rows.clear();
    // The first rows set the scale well enough, and a few meetings never look like many.
    m_hottest = 4;
    for (int row = 0; row < std::min(rowCount(), rowsKept); ++row)
        m_hottest = std::max(m_hottest, std::ranges::max(m_counts.meetingsOf(row)));
    if (samePeople)
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    else
        endResetModel();
}

int HeatMapModel::meetings(int row, int column) const
{
    if (!m_rows.contains(row))
        m_rows.insert(row, new std::vector(m_counts.meetingsOf(row)));
    return m_rows[row]->at(column);
}

QString HeatMapModel::summaryOf(int row) const
{
    constexpr int mostNamed = 6;
    QStringList strangers;
    for (int other = 0; other < rowCount(); ++other) {
        if (other != row && meetings(row, other) == 0)
            strangers += names()[other];
    }
    if (strangers.isEmpty())
        return tr("%1 has been in a team with everyone.").arg(names()[row]);
    return tr("%1 has been in a team with %2 of %3. Not yet with %4.")
        .arg(names()[row], QLocale().toString(rowCount() - 1 - strangers.size()), QLocale().toString(rowCount() - 1),
             joinNames(strangers, mostNamed));
}

int HeatMapModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : count(names());
}

int HeatMapModel::columnCount(const QModelIndex& parent) const
{
    return rowCount(parent);
}

QVariant HeatMapModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    switch (role) {
    case Qt::DisplayRole:
        return meetings(index.row(), index.column());
    case heatRole:
        return std::min(1.0, static_cast<double>(meetings(index.row(), index.column())) / m_hottest);
    case Qt::ToolTipRole:
        return plainToolTip(sentenceFor(index.row(), index.column()));
    case Qt::AccessibleTextRole:
        return sentenceFor(index.row(), index.column());
    default:
        return {};
    }
}

QVariant HeatMapModel::headerData(int section, Qt::Orientation /*orientation*/, int role) const
{
    if (role == Qt::ToolTipRole)
        return plainToolTip(names().value(section));
    return role == Qt::DisplayRole ? names().value(section) : QVariant();
}

QString HeatMapModel::sentenceFor(int row, int column) const
{
    if (row == column)
        return names()[row];
    const int times = meetings(row, column);
    if (times == 0)
        return tr("%1 and %2: never in one team").arg(names()[row], names()[column]);
    return tr("%1 and %2: in one team %Ln time(s)", nullptr, times).arg(names()[row], names()[column]);
}

} // namespace fairteams
