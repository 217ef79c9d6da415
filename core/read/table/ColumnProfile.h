#pragma once

#include "core/read/table/Worksheet.h"

namespace fairteams {

/// What the first cells of a column hold.
struct ColumnProfile {
    int filled = 0; ///< Without those that stand for no rating.
    int distinct = 0;
    int numbers = 0;
    int emails = 0;
    int texts = 0;     ///< Cells that could be names.
    int withDigit = 0; ///< Of those texts.
    int phrases = 0;   ///< Of those texts, the ones of several words.
    int answers = 0;   ///< Yes and no.
    int genders = 0;
    int anonymous = 0;   ///< What a form writes for a name that it did not record.
    int groups = 0;      ///< "Girls", "Red" and the like, which nobody is called.
    int levels = 0;      ///< Ratings in words.
    int marks = 0;       ///< Times, grades with a sign and results with a unit.
    int replies = 0;     ///< "Present", "waiting", "yes" and the like.
    int scalePoints = 0; ///< "4 - Advanced" and the like.
    bool yearsOrIds = false;
    bool running = false; ///< The numbers count the rows.

    bool isMostly(int cells) const { return cells * 2 > filled; }
    bool isAttendance() const { return filled > 0 && replies * 3 >= filled * 2; }
    bool repeats() const { return filled > 2 && distinct * 4 <= filled * 3; }
    bool isCategory() const { return isAttendance() || answers == filled || genders == filled || levels == filled; }
};

/// A profile for each column, from the rows that start at a position in Worksheet::rows.
std::vector<ColumnProfile> profileColumns(const Worksheet& sheet, int firstRow);

bool isEmailCell(const QString& cell);

/// Whether the text is a spreadsheet's error, such as "#N/A", or our mark for a formula that was never calculated.
bool isErrorCell(const QString& cell);

inline const QString uncalculatedCell = QStringLiteral("#FORMULA");

/// Whether the text labels a row of sums, as "Total" and "Total: 28 pupils" do.
bool isTotalLabel(const QString& cell);

} // namespace fairteams
