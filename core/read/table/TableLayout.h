#pragma once

#include "core/model/Rating.h"
#include "core/read/table/ColumnTitles.h"
#include "core/read/table/Worksheet.h"

#include <map>
#include <set>

namespace fairteams {

/// How to read a sheet. Columns count from 0, and -1 is none.
struct TableLayout {
    int header = -1; ///< A position in Worksheet::rows.
    int name = -1;   ///< Whole names, or first names where there is a column of last names.
    int lastName = -1;
    int rating = -1;
    int leader = -1;
    int email = -1;
    int team = -1; ///< It is an ordinary column too, so that new teams can mix the old ones.
    /// The number, or no rating, for each value of the rating column that is no number, by its case-folded text.
    std::map<QString, std::optional<Rating>> ratingWords = {};
    /// Positions of rows that the user wants read though they would be skipped, or the other way round.
    std::set<int> overruled = {};
    bool allRows = false; ///< Hidden rows are read, and nobody is absent.
    /// For a column of preferred names, the one that fills its blanks.
    std::map<int, int> legalNames = {};

    bool uses(int column) const;
};

/// The row with known header words; else one of labels over numbers or texts; else -1.
int guessHeader(const Worksheet& sheet);

/// The roles of the columns under that header. Ratings are taken only from the one column with a plain name for
/// them, else the one of numbers that asks for a skill, or without a header the one of numbers.
TableLayout guessLayout(const Worksheet& sheet, int header);

/// The other columns that are headed as names and hold some.
std::vector<int> otherNameColumns(const Worksheet& sheet, const TableLayout& layout);

/// The columns that may hold ratings.
std::vector<int> ratingCandidates(const Worksheet& sheet, const TableLayout& layout);

/// The sheet that most likely lists the people. There is at least one.
int guessSheet(const std::vector<Worksheet>& sheets);

} // namespace fairteams
