#include "ui/games/GameModels.h"

#include "core/plan/games/Fixtures.h"
#include "ui/widgets/BibColours.h"

#include <QFont>
#include <QIcon>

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
    const QString word = bibLabel(side.bib, side.name);
    if (role == Qt::DisplayRole)
        return word.isEmpty() ? side.name : QStringLiteral("%1 (%2)").arg(side.name, word);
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

void FixtureModel::setGames(const HandoutGames& games)
{
    std::vector<std::pair<QString, Fixture>> rows;
    for (const FixtureSlot& slot : games.timetable) {
        for (const Fixture& game : slot.fixtures)
            rows.emplace_back(&game == &slot.fixtures.front() ? slot.name : QString(), game);
    }
    const bool keepsRows = !rows.empty() && rows.size() == m_rows.size() && m_pitchWord == games.pitchWord();
    if (!keepsRows)
        beginResetModel();
    m_rows = std::move(rows);
    m_pitchWord = games.pitchWord();
    if (keepsRows)
        emit dataChanged(index(0, 0), index(rowCount() - 1, Headings - 1));
    else
        endResetModel();
}

int FixtureModel::openRowFrom(int row) const
{
    for (int step = 0; step < rowCount(); ++step) {
        if (const int at = (row + step) % rowCount(); !fixture(at).game.score)
            return at;
    }
    return -1;
}

QVariant FixtureModel::data(const QModelIndex& index, int role) const
{
    const auto& [slot, game] = m_rows[index.row()];
    switch (index.column()) {
    case Pitch:
        return figureData(QString::number(game.game.pitch + 1), role, false);
    case First:
        return sideData(game.first, role);
    case Score:
        return figureData(game.game.score ? scoreText(*game.game.score) : QStringLiteral("–"), role, true);
    case Second:
        return sideData(game.second, role);
    default:
        return sideData({index.column() == When ? slot : game.referee}, role);
    }
}

QVariant FixtureModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal)
        return {};
    const QStringList headings{tr("When"), m_pitchWord, tr("Team"), tr("Score"), tr("Opponent"), tr("Referee")};
    return section == Pitch || section == Score ? figureData(headings[section], role, false)
                                                : sideData({headings.value(section)}, role);
}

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
        return figureData(m_scored ? QString::number(row.standing.rank) : QString(), role, false);
    if (index.column() == Name)
        return sideData(row.side, role);
    return figureData(row.figureTexts()[index.column() - FirstFigure], role, index.column() == Headings - 1);
}

QVariant StandingModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal)
        return {};
    if (role == Qt::ToolTipRole || role == Qt::AccessibleTextRole)
        return section == Rank ? tr("Rank") : m_games.tableHeadings(true).value(section - Name);
    const QString heading = m_games.tableHeadings().value(section - Name);
    return section == Name ? sideData({heading}, role) : figureData(heading, role, false);
}

} // namespace fairteams
