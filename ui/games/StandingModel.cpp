#include "ui/games/StandingModel.h"

#include "ui/widgets/BibColours.h"

#include "core/base/Limits.h"
#include <QFont>
#include <QIcon>
#include <algorithm>

namespace fairteams {

namespace {

QVariant sideData(const HandoutSide& side, int role)
{
    if (role == Qt::DecorationRole && side.bib) {
        QPixmap swatch(24, 24);
        swatch.fill(coloursOf(side.bib).fill);
        QIcon untinted(swatch);
        untinted.addPixmap(swatch, QIcon::Selected);
        return untinted;
    }
    if (role == Qt::DisplayRole)
        return side.nameWithBib();
    return {};
}

QVariant figureData(const QString& text, int role, bool bold)
{
    if (role == Qt::FontRole && bold) {
        QFont font;
        font.setBold(true);
        return font;
    }
    if (role == Qt::TextAlignmentRole)
        return static_cast<int>(Qt::AlignCenter);
    return role == Qt::DisplayRole ? text : QVariant();
}

} // namespace

void StandingModel::setGames(const HandoutGames& games)
{
    beginResetModel();
    m_games = {games.options, {}, games.byPerson, games.table};
    m_scored = games.hasScores();
    endResetModel();
}

QVariant StandingModel::data(const QModelIndex& index, int role) const
{
    const StandingRow& row = m_games.table[index.row()];
    if (index.column() == Rank)
        return figureData(m_scored ? row.rankText() : row.rankText().left(row.standing.group > 0 ? 1 : 0), role, false);
    if (index.column() == Name)
        return sideData(row.side, role);
    if (index.column() == Extra && role == Qt::EditRole)
        return row.standing.extraPoints;
    return figureData(row.figureTexts(true)[index.column() - FirstFigure], role, index.column() == Points);
}

QVariant StandingModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal)
        return {};
    if (role == Qt::ToolTipRole || role == Qt::AccessibleTextRole)
        return section == Rank ? tr("Rank") : m_games.tableHeadings(true, true).value(section - Name);
    const QString heading = m_games.tableHeadings(false, true).value(section - Name);
    return section == Name ? sideData({heading}, role) : figureData(heading, role, false);
}

Qt::ItemFlags StandingModel::flags(const QModelIndex& index) const
{
    const Qt::ItemFlags usual = QAbstractTableModel::flags(index);
    return index.column() == Extra && !m_games.byPerson ? usual | Qt::ItemIsEditable : usual;
}

bool StandingModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable))
        return false;
    emit extraPointsGiven(m_games.table[index.row()].standing.entrant,
                          std::clamp(value.toInt(), -limits::maxPoints, limits::maxPoints));
    return true;
}

} // namespace fairteams
