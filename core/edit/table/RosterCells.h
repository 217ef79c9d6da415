#pragma once

#include "core/model/Class.h"

namespace fairteams {

/// The columns of the roster table. Those of the roster follow from FirstOtherColumn on.
enum RosterColumn { HereColumn, NameColumn, RatingColumn, LeaderColumn, EmailColumn, FirstOtherColumn };

/// The roster's own column at a position of the table; null for the fixed ones.
const Column* otherColumn(const Roster& roster, int column);

/// Whether nobody has anything in the column.
bool isEmptyColumn(const Roster& roster, int column);

/// Whether the column holds ticks and not text.
bool holdsTicks(const Roster& roster, int column);

/// Whether several people can have the same in it, so that one entry fills all that are selected.
constexpr bool mayBeShared(int column)
{
    return column == RatingColumn || column >= FirstOtherColumn;
}

/// A cell as text. A tick is tagValue, or blank.
QString cellText(const Roster& roster, const Participant& person, int column);

/// Sets any cell but attendance, for each of these people. A blank name changes nothing.
void setCellText(Class& whole, ActivityId activity, const People& people, int column, const QString& text);

/// The rows and cells of text copied from a spreadsheet.
std::vector<QStringList> cellsOfBlock(const QString& text);

/// Writes a block of cells over the people in `rows`, into `columns`, which are those in view. Rows past them become
/// new people, and cells past them get new columns. Where that would lose a cell or pass the limit of people it
/// fails, and changes nothing.
Result<Done> pasteBlock(Class& whole, ActivityId activity, const People& rows, std::vector<int> columns,
                        const std::vector<QStringList>& block);

} // namespace fairteams
