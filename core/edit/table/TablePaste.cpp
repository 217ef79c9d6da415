#include "core/edit/table/TablePaste.h"

#include "core/base/Names.h"
#include "core/edit/people/PastePeople.h"
#include "core/edit/table/RosterCells.h"
#include "core/read/table/RatingCells.h"

#include <algorithm>

namespace fairteams {

bool isPasteOfPeople(const Roster& roster, const People& selected, const std::vector<int>& columns, int column,
                     const QString& text)
{
    if (column <= NameColumn)
        return true;
    // After Select all the current cell may be anywhere. One row down from a cell is a column, even one of names.
    if (column >= FirstOtherColumn && selected.size() < roster.people.size())
        return false;
    const std::optional<Result<Roster>> cells = peopleOfCells(roster, columns, text);
    return areMostlyKnown(roster, cells && *cells ? **cells : readPastedList(text).roster);
}

std::optional<Result<Roster>> peopleOfCells(const Roster& roster, const std::vector<int>& columns, const QString& text)
{
    // Only a number after each name tells such rows from any other table.
    if (count(columns) < 2 || columns[1] != RatingColumn || !text.contains(u'\t') || textLimitProblem(text))
        return std::nullopt;
    const std::vector<QStringList> block = cellsOfBlock(text);
    const auto fits = [](const QStringList& row) {
        const QString name = tidied(row.first());
        const QString rating = tidied(row.value(1));
        return (name.isEmpty() || name.front().isLetter()) && (rating.isEmpty() || isNumberCell(rating));
    };
    if (!std::ranges::all_of(block, fits))
        return std::nullopt;
    return withBlockPasted({{}, roster.columns}, {}, columns, block);
}

} // namespace fairteams
