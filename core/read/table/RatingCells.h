#pragma once

#include "core/model/Marks.h"
#include "core/model/Rating.h"

#include <QHash>
#include <QStringList>

namespace fairteams {

/// Whether the cell is a number as spreadsheets write them: "8", "7,5", "1 234.5", "85%", "7.5E+00".
bool isNumberCell(const QString& cell);
bool isWholeNumberCell(const QString& cell);

/// A number with more around it: "4 - Advanced", "Advanced (4)", "8/10" or "⭐⭐⭐".
struct ScalePoint {
    QString number;
    QString outOf; ///< The 10 of "8/10". A column has one scale, that of its first such cell.
};

std::optional<ScalePoint> scalePointOf(const QString& cell);

/// Whether the cell stands for no rating, as "-" and "Needs Grading" do.
bool isNoMark(const QString& cell);

/// Reads the cells of one column, whose other cells often settle whether "1,500" has a decimal comma.
class RatingColumn
{
public:
    /// Where the marks come from, which says what "1.500" may mean.
    enum class Origin {
        Stored,     ///< A workbook or our own export: a point is a decimal point.
        Text,       ///< It is one unless the column has decimal commas or hundreds.
        Semicolons, ///< Text from a region that may group thousands with points: the column has to settle it.
    };

    RatingColumn(const QStringList& cells, Origin origin, const QString& header = {});

    Result<Rating> read(const QString& cell) const;
    /// Null unless the cell is to stay as it is written: a time, a grade, a result with its unit, or a word for no
    /// mark.
    const Mark* asWritten(const QString& cell) const;

private:
    Origin m_origin;
    QHash<QString, Mark> m_marks;
    QString m_outOf;
    bool m_hundreds = false;
    bool m_decimalComma = false;
    bool m_decimalPoint = false;
};

} // namespace fairteams
