#include "core/read/table/TeamGrid.h"

#include "core/base/Limits.h"
#include "core/base/Tr.h"
#include "core/model/Words.h"
#include "core/read/list/NameRuns.h"
#include "core/read/table/RatingCells.h"
#include "core/read/table/TableHeader.h"
#include <QRegularExpression>
#include <QSet>
#include <algorithm>
#include <span>

namespace fairteams {
namespace {

using Rows = std::span<const SheetRow>;

Rows belowTitles(const Worksheet& sheet)
{
    constexpr int mostTitles = 3;
    int titles = 0;
    while (titles < std::min(mostTitles, count(sheet.rows)) && sheet.rows[titles].filled() == 1)
        ++titles;
    return Rows(sheet.rows).subspan(titles);
}

bool namesATeam(const QString& cell)
{
    // After a colon or a dash come the people of a line such as "Group 1: Ava, Ben".
    static const QRegularExpression parting(QStringLiteral(":| [-–—=] "));
    return !cell.contains(parting) && (hasTeamWord(cell) || isColourName(cell));
}

bool mayBePerson(const QString& cell)
{
    return cell.isEmpty() || (cell.size() > 1 && !isNumberCell(cell) && !isWord(Word::Gender, wordKey(cell)));
}

bool holdsOnlyPeople(Rows rows, int firstColumn)
{
    return std::ranges::all_of(
        rows, [=](const SheetRow& row) { return std::ranges::all_of(row.cells.mid(firstColumn), mayBePerson); });
}

/// Whether single words stand over columns of whole names, each once, as "Pricing" and "Hiring" do. Two columns of one
/// length may be people and their partners.
bool headsWholeNames(Rows rows)
{
    const SheetRow& top = rows.front();
    const auto isWhole = [](const QString& cell) { return cell.contains(u' ') && looksLikeName(cell); };
    QSet<QString> names;
    int cells = 0;
    for (const SheetRow& row : rows.subspan(1)) {
        cells += row.filled();
        for (const QString& cell : row.cells) {
            if (isWhole(cell))
                names += cell;
        }
    }
    const bool isRagged = cells < top.filled() * (count(rows) - 1);
    return count(names) * 10 >= cells * 9 && (isRagged || top.filled() > 2) &&
           std::ranges::count_if(top.cells, isWhole) * 2 < top.filled();
}

std::optional<Worksheet> stackedColumns(const Worksheet& sheet, Rows rows, Headings headings)
{
    const SheetRow& top = rows.front();
    // A narrow first column may count the people.
    const int first = top.cell(0).isEmpty() || isWord(Word::Counter, wordKey(top.cell(0))) ? 1 : 0;
    QStringList names = top.cells.mid(first);
    names.removeAll(QString());
    const auto named = std::ranges::count_if(names, namesATeam);
    const bool heads = (named > 1 && named * 2 > names.size()) ||
                       ((headings == Headings::AreTeams || headsWholeNames(rows)) && findKnownHeader(sheet).row < 0);
    if (!heads || names.size() < 2 || names.size() > limits::maxTeams || !holdsOnlyPeople(rows.subspan(1), first))
        return std::nullopt;

    Worksheet stack = emptyStack(sheet, top.number, count(names));
    // Further teams may stand below the first, under a row of their own names.
    const auto startsBand = [](const SheetRow& row) {
        return std::ranges::count_if(row.cells, hasTeamWord) == row.filled();
    };
    for (auto band = rows.begin(); band != rows.end();) {
        const auto next = std::find_if(band + 1, rows.end(), startsBand);
        if (!stackBand(stack, {band, next}, first, sheet.width))
            return std::nullopt;
        band = next;
    }
    return stack;
}

/// "Team, Member 1, Member 2", or "Group, Members".
bool headsMembers(const SheetRow& row)
{
    const auto isMember = [&](const QString& cell) {
        const QString word = wordKey(cell).section(u' ', 0, 0);
        const bool counted = !cell.isEmpty() && cell.back().isDigit();
        return isWord(Word::Member, word) || (counted && (isWord(Word::Person, word) || isWord(Word::Name, word)));
    };
    return row.cells.size() > 1 && isWord(Word::Team, wordKey(row.cell(0)).section(u' ', 0, 0)) &&
           std::ranges::all_of(row.cells.mid(1), isMember);
}

bool startsWithTeams(Rows rows)
{
    QSet<QString> names;
    bool anyLong = false;
    bool anyTeamWord = false;
    for (const SheetRow& row : rows) {
        if (!namesATeam(row.cell(0)))
            return false;
        names += row.cell(0).toCaseFolded();
        anyLong |= row.filled() > 2;
        anyTeamWord |= hasTeamWord(row.cell(0));
    }
    // "Green, Ava" is a person, and a team that comes again in long rows is the first column of a table.
    const bool repeats = count(names) < count(rows);
    return names.size() > 1 && (anyLong ? !repeats : anyTeamWord || repeats);
}

std::optional<Worksheet> stackedRows(const Worksheet& sheet, Rows rows)
{
    const bool headed = headsMembers(rows.front());
    const Rows teams = rows.subspan(headed ? 1 : 0);
    if ((!headed && !startsWithTeams(teams)) || !holdsOnlyPeople(teams, 1))
        return std::nullopt;

    Worksheet stack = emptyStack(sheet, rows.front().number, std::max(2, count(teams)));
    for (const SheetRow& row : teams) {
        const bool inOneCell =
            row.cells.size() == 2 && (headed || row.cell(1).count(u',') > 1 || row.cell(1).contains(u';'));
        const QStringList names = inOneCell ? namesInRun(row.cell(1)) : row.cells.mid(1);
        for (const QString& name : names) {
            if (!name.isEmpty())
                stack.rows.push_back({row.number, {name, row.cell(0)}, 0, row.hidden});
        }
    }
    return stack;
}

} // namespace

std::optional<Worksheet> withTeamsStacked(const Worksheet& sheet, Headings headings)
{
    const Rows rows = belowTitles(sheet);
    if (sheet.width < 2 || rows.size() < 2 || count(rows) > limits::maxPeople)
        return std::nullopt;
    if (std::optional<Worksheet> stack = stackedRows(sheet, rows))
        return stack;
    return stackedColumns(sheet, rows, headings);
}

Worksheet emptyStack(const Worksheet& sheet, int firstLine, int teams)
{
    return {sheet.name, {{firstLine, {QStringLiteral("Name"), Tr::tr("Group")}}}, 2, sheet.hidden, sheet.separator,
            teams};
}

bool stackBand(Worksheet& stack, std::span<const SheetRow> band, int firstColumn, int width)
{
    for (int column = firstColumn; column < width; ++column) {
        for (const SheetRow& row : band.subspan(1)) {
            if (row.cell(column).isEmpty())
                continue;
            if (band.front().cell(column).isEmpty())
                return false;
            stack.rows.push_back({row.number, {row.cell(column), band.front().cell(column)}, 0, row.hidden});
        }
    }
    return true;
}

} // namespace fairteams
