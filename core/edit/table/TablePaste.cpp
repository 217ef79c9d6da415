#include "core/edit/table/TablePaste.h"

#include "core/base/Names.h"
#include "core/edit/people/PastePeople.h"
#include "core/edit/table/RosterCells.h"
#include "core/read/table/RatingCells.h"

#include "core/edit/people/ClassRows.h"
#include <algorithm>

namespace fairteams {

bool isPasteOfPeople(const Class& whole, ActivityId activity, const People& selected, const std::vector<int>& columns,
                     int column, const QString& text)
{
    if (column <= NameColumn)
        return true;
    // After Select all the current cell may be anywhere. One row down from a cell is a column, even one of names.
    if (column >= FirstOtherColumn && selected.size() < whole.people.size())
        return false;
    const std::optional<Result<ImportedTable>> cells = peopleOfCells(whole, activity, columns, text);
    return areMostlyKnown(whole, activity, cells && *cells ? **cells : readPastedList(text).table);
}

std::optional<Result<ImportedTable>> peopleOfCells(const Class& whole, ActivityId activity,
                                                   const std::vector<int>& columns, const QString& text)
{
    // Only a number after each name tells such rows from any other table.
    if (count(columns) < 2 || columns[1] != RatingColumn || !text.contains(u'\t') || textLimitProblem(text))
        return std::nullopt;
    const std::vector<QStringList> block = cellsOfBlock(text);
    const auto fits = [](const QStringList& row) {
        const QString name = tidied(row.first());
        const QString rating = tidied(row.value(1));
        return (name.isEmpty() || name.front().isLetter()) &&
               (rating.isEmpty() || isNumberCell(rating) || looksLikeMark(rating));
    };
    if (!std::ranges::all_of(block, fits))
        return std::nullopt;
    // They are read as the table itself would take them, in a class with its columns and nobody in it.
    Class blank;
    blank.columns = whole.columns;
    blank.nextColumnId = whole.nextColumnId;
    blank.activities.front().rating = whole.activity(activity).rating;
    if (const Result<Done> read = pasteBlock(blank, ActivityId::None, {}, columns, block); !read)
        return read.problems();
    ImportedTable people = rowsOf(blank, ActivityId::None, blank.people);
    people.ratingName.clear();
    return people;
}

} // namespace fairteams
