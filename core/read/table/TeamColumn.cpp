#include "core/read/table/TeamColumn.h"

#include "core/base/Names.h"
#include "core/model/Words.h"
#include "core/read/TeamNames.h"
#include "core/read/table/ColumnTitles.h"
#include "core/read/table/RatingCells.h"
#include <QSet>
#include <algorithm>

namespace fairteams {
namespace {

/// "Team", "Team name" and "Group no." do, but a room is where a team meets.
bool headsTeams(const QString& header)
{
    const QStringList words = wordKey(header).split(u' ');
    const QString second = words.value(1);
    const bool plain =
        words.size() == 1 || (words.size() == 2 && (isWord(Word::Name, second) || isWord(Word::Counter, second)));
    return plain && isWord(Word::Team, words.first()) && !isWord(Word::Room, words.first());
}

/// Whether each team is written only on its first row, to the left of the names, as merged cells are when they are
/// copied.
bool isWrittenOnce(const QStringList& cells, int column, const TableLayout& layout)
{
    QSet<QString> teams;
    for (int at = 0; at < count(cells); ++at) {
        if (cells[at].isEmpty())
            continue;
        if (teams.contains(cells[at]) || !cells.value(at + 1).isEmpty())
            return false;
        teams += cells[at];
    }
    return column < layout.name && teams.size() > 1 && !cells.first().isEmpty();
}

/// A list in the order of its people meets "Team 3" before "Team 1". One in the order of its teams keeps that.
bool isInOrderOfPeople(const ImportedTeams& teams)
{
    std::vector<int> places = teams.rounds.front();
    std::erase_if(places, [](int place) { return place < 0; });
    return !std::ranges::is_sorted(places);
}

bool isCounted(const QString& name)
{
    return name.back().isDigit() || name.section(u' ', -1).size() == 1;
}

void sortByName(ImportedTeams& teams)
{
    const QStringList met = teams.names;
    std::ranges::stable_sort(teams.names, {}, sortKey);
    std::vector<int> positions;
    for (const QString& name : met)
        positions.push_back(static_cast<int>(teams.names.indexOf(name)));
    for (int& place : teams.rounds.front()) {
        if (place >= 0)
            place = positions[place];
    }
}

} // namespace

int headedTeamColumn(const Worksheet& sheet, const TableLayout& layout)
{
    if (layout.header < 0)
        return -1;
    const QStringList& header = sheet.rows[layout.header].cells;
    for (int column = 0; column < count(header); ++column) {
        if (!layout.uses(column) && headsTeams(header[column]))
            return column;
    }
    return -1;
}

int guessTeamColumn(const Worksheet& sheet, const TableLayout& layout)
{
    const int column = headedTeamColumn(sheet, layout);
    if (column < 0)
        return -1;

    QStringList cells;
    QSet<QString> values;
    int filled = 0;
    for (auto row = sheet.rows.begin() + layout.header + 1; row != sheet.rows.end(); ++row) {
        cells += row->cell(column);
        if (const QString cell = row->cell(column); !cell.isEmpty()) {
            values += cell.toCaseFolded();
            ++filled;
        }
    }
    const auto isKindOfPeople = [](const QString& value) { return isWord(Word::Group, wordKey(value)); };
    const bool mayAllDiffer = sheet.blocks > 1 || isWrittenOnce(cells, column, layout);
    if (values.size() < 2 || (values.size() == filled && !mayAllDiffer) || std::ranges::all_of(values, isKindOfPeople))
        return -1;
    return column;
}

ImportedTeams teamsInColumn(const Worksheet& sheet, const TableLayout& layout, const std::vector<SheetRow>& people)
{
    QStringList cells;
    for (const SheetRow& row : people) {
        const QString cell = row.cell(layout.team);
        // "A" is a team here, where "n/a" and "-" are none.
        const bool isLetter = cell.size() == 1 && cell.front().isLetter();
        cells += isNoMark(cell) && !isLetter ? QString() : cell;
    }
    if (isWrittenOnce(cells, layout.team, layout)) {
        for (int at = 1; at < count(cells); ++at) {
            if (cells[at].isEmpty())
                cells[at] = cells[at - 1];
        }
    }
    ImportedTeams teams = teamsCalled(cells);
    if (teams.rounds.empty())
        return {};
    if (isInOrderOfPeople(teams) && std::ranges::all_of(teams.names, isCounted))
        sortByName(teams);
    teams.column = columnTitles(sheet, layout.header)[layout.team];
    return teams;
}

} // namespace fairteams
