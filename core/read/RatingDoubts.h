#pragma once

#include "core/read/ImportedTable.h"

namespace fairteams {

/// A rating that may be a slip. It is read all the same.
struct RatingQuestion {
    int person = 0; ///< A position in the table.
    QString text;
};

/// Asks about the one rating that is far from all the others, as 34 is among 1 to 5.
std::optional<RatingQuestion> questionOnRatings(const ImportedTable& table);

enum class NumberLook {
    Ratings,
    MaybeYears, ///< They could also be Elo ratings.
    YearsOrIds,
};

/// What numbers that stand under no header appear to be.
NumberLook lookOfNumbers(const QStringList& numbers);

/// Asks whether the ratings are really years or ids; empty if they do not look so.
QString yearsOrIdsNote(const ImportedTable& table);

/// Whether the text is written as "1.250" is, where the point may mark thousands.
bool mayGroupThousands(const QString& text);

/// Whether a number like this one, "980" or "6,5", puts such a point in doubt.
bool castsDoubtOnPoints(const QString& text);
/// Whether one of the numbers does, and none such as 66.5 shows that a point is a decimal point.
bool arePointsInDoubt(const QStringList& numbers);

} // namespace fairteams
