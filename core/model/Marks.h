#pragma once

#include "core/model/Rating.h"
#include <QStringList>
#include <optional>
#include <vector>

namespace fairteams {

/// How the marks of a column are written.
enum class MarkKind {
    Number,      ///< "7,5", or with a unit: "12,4 s".
    Time,        ///< "6:45", which counts in seconds.
    LetterGrade, ///< "B-": from F, which is 0, to A, which is 5.
    NumberGrade, ///< "2+", where 1 is best: 1.7.
};

/// Whether the smallest such mark is the best, unless the user says otherwise.
constexpr bool isLowerBetter(MarkKind kind)
{
    return kind == MarkKind::Time || kind == MarkKind::NumberGrade;
}

/// What one cell of a rating's column means.
struct Mark {
    std::optional<Rating> rating = {};
    QString written = {}; ///< The cell, where that says more than the number: "6:45", or "abs" for no rating.
    QString unread = {};  ///< The cell, while it is neither a mark nor stands for none.
    MarkKind kind = MarkKind::Number;
    QString unit = {};
};

/// The cell by itself. A word is unread until settleMarks() has seen the rest of its column.
Mark readMark(const QString& cell);
/// Whether the text is a number, a time, a result with its unit, or a grade with a sign. A bare letter could be
/// anything.
bool looksLikeMark(const QString& text);

/// Reads the marks of one column in the light of each other and of its header, and gives their kind. A mark of another
/// kind or unit than most becomes unread, and a few words among marks stand for no mark.
MarkKind settleMarks(std::vector<Mark>& marks, const QString& header = {});

/// For a Participant or an ImportedRow.
template <typename Row>
void setMark(Row& row, const Mark& mark)
{
    row.rating = mark.rating;
    row.mark = mark.written;
    row.unreadRating = mark.unread;
}

/// The rating of such a row as a class stores it.
template <typename Row>
QString ratingCellOf(const Row& row)
{
    if (!row.mark.isEmpty())
        return row.mark;
    return row.rating ? toText(*row.rating) : row.unreadRating;
}

/// A figure such as an average, in the language of its column: "6:52", "B-" or "7.25".
QString figureText(Rating figure, MarkKind kind);

} // namespace fairteams
