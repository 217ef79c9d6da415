#include "ui/roster/TablePaste.h"

#include "core/edit/PastePeople.h"
#include "core/model/Names.h"
#include "core/read/table/RatingCells.h"
#include "ui/roster/RosterCells.h"

#include <algorithm>

namespace fairteams {

bool isPasteOfPeople(const Roster& roster, const People& selected, int column, const QString& text)
{
    if (column <= NameColumn)
        return true;
    // After Select all the current cell may be anywhere. One row down from a cell is a column, even one of names.
    if (column >= FirstOtherColumn && selected.size() < roster.people.size())
        return false;
    const std::optional<Result<Roster>> cells = peopleOfCells(roster, text);
    return areMostlyKnown(roster, cells && *cells ? **cells : readPastedList(text).roster);
}

std::optional<Result<Roster>> peopleOfCells(const Roster& roster, const QString& text)
{
    if (!text.contains(u'\t') || textLimitProblem(text))
        return std::nullopt;
    const std::vector<QStringList> block = cellsOfBlock(text);
    const auto fits = [](const QStringList& row) {
        const QString name = tidied(row.first());
        const QString rating = tidied(row.value(1));
        return (name.isEmpty() || name.front().isLetter()) && (rating.isEmpty() || isNumberCell(rating));
    };
    if (!std::ranges::all_of(block, fits))
        return std::nullopt;
    return withBlockPasted({{}, roster.columns}, {}, NameColumn, block);
}

} // namespace fairteams
