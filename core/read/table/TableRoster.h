#pragma once

#include "core/read/Import.h"
#include "core/read/table/SkippedRows.h"

namespace fairteams {

/// A value of the rating column that is no rating, such as "high" or "1,500".
struct RatingWord {
    QString text; ///< As first written. TableLayout::ratingWords has it case-folded.
    Problem problem;
    int people = 0;
};

/// A sheet as one layout reads it.
struct TableReading {
    Imported imported;
    QStringList remarks;              ///< The notes that are not about skipped rows.
    std::vector<RowVerdict> verdicts; ///< For each row of the sheet.
    std::vector<int> persons;         ///< For each row, a position in the roster or -1.
    std::vector<RatingWord> words;    ///< Those that the layout gives no number for are left as unread ratings.
};

/// Fails without a column of names, and past the limits.
Result<TableReading> readTable(const Worksheet& sheet, const TableLayout& layout);

/// The faulty rows, and the ratings that are no numbers, by line.
Problems faultsOf(const Worksheet& sheet, const TableLayout& layout, const TableReading& reading);

} // namespace fairteams
