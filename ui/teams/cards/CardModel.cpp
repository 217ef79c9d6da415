#include "ui/teams/cards/CardModel.h"

#include "ui/widgets/Look.h"

#include <algorithm>

namespace fairteams {

void CardModel::setRows(std::vector<CardRow> rows)
{
    m_gaps.clear();
    replaceRows(std::move(rows));
}

void CardModel::setRowsInPlace(const std::vector<CardRow>& rows)
{
    std::vector<CardRow> merged = m_rows;
    m_gaps.clear();
    for (const CardRow& row : m_rows)
        m_gaps.insert(row.id);
    for (const CardRow& row : rows) {
        if (m_gaps.erase(row.id) > 0)
            *std::ranges::find(merged, row.id, &CardRow::id) = row;
        else
            merged.push_back(row);
    }
    replaceRows(std::move(merged));
}

void CardModel::replaceRows(std::vector<CardRow> rows)
{
    if (rows == m_rows)
        return;
    if (std::ranges::equal(rows, m_rows, {}, &CardRow::id, &CardRow::id)) {
        m_rows = std::move(rows);
        emit dataChanged(index(0), index(rowCount() - 1));
        return;
    }
    beginResetModel();
    m_rows = std::move(rows);
    endResetModel();
}

QModelIndex CardModel::indexOf(PersonId person) const
{
    if (m_gaps.contains(person))
        return {};
    return index(static_cast<int>(std::ranges::find(m_rows, person, &CardRow::id) - m_rows.begin()));
}

QVariant CardModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid() || isGap(index))
        return {};
    const CardRow& member = row(index);
    if (role == Qt::DisplayRole)
        return member.name;
    constexpr int alwaysFits = 14;
    if (role == Qt::ToolTipRole && member.isUnrated && member.warning.isEmpty())
        return plainToolTip(tr("%1 has no rating, and counts as %2.").arg(member.name, member.rating));
    if (role == Qt::ToolTipRole) {
        const QString whole = (member.name + u'\n' + member.details).trimmed();
        return plainToolTip(member.warning.isEmpty() && whole.size() > alwaysFits ? whole : member.warning);
    }
    if (role != Qt::AccessibleTextRole)
        return {};
    QStringList parts{member.name,
                      member.details,
                      member.leader ? tr("leader") : QString(),
                      member.rating.isEmpty() || member.isUnrated ? QString() : tr("rating %1").arg(member.rating),
                      member.locked ? tr("locked") : QString(),
                      member.warning};
    parts.removeAll(QString());
    return parts.join(QStringLiteral(", "));
}

Qt::ItemFlags CardModel::flags(const QModelIndex& index) const
{
    return index.isValid() && isGap(index) ? Qt::NoItemFlags : QAbstractListModel::flags(index);
}

} // namespace fairteams
