#pragma once

#include "core/base/Problem.h"

#include <QLocale>

#include <compare>

namespace fairteams {

/// A rating, or a sum or difference of ratings, in thousandths, so that ties are exact on every platform.
struct Rating {
    static constexpr qint64 scale = 1000;
    qint64 milli = 0;

    static constexpr Rating whole(qint64 value) { return {value * scale}; }
    double toDouble() const { return static_cast<double>(milli) / scale; }
    auto operator<=>(const Rating&) const = default; // NOLINT(modernize-use-nullptr): the 0 is the compiler's own.
};

/// What teams are compared by.
enum class Balance { Total, Average };

/// Whether the text is written as a number (sign, digits, decimal mark, exponent), even one that is no valid rating.
bool looksLikeNumber(const QString& text);

/// Reads "8", "8.5" or "8,5", rounded to three decimals. Refuses words, values out of range, and "1,500".
Result<Rating> parseRating(const QString& text);

/// The shortest exact text that parseRating reads back, such as "8" or "8.5".
QString toText(Rating rating, QChar decimalMark = u'.');

/// The rating for people to read, in the default locale, rounded to at most `decimals` places.
QString toDisplayText(Rating rating, int decimals = 3);

/// The rounded mean of `people` ratings that add up to `total`; 0 for nobody.
Rating meanOf(Rating total, int people);

} // namespace fairteams
