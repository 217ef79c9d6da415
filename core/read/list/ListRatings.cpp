#include "core/read/list/ListRatings.h"

#include "core/base/Problem.h"
#include "core/model/Marks.h"
#include "core/model/Words.h"
#include "core/read/RatingDoubts.h"
#include "core/read/list/TypedListLine.h"

#include <QHash>
#include <QSet>

#include <algorithm>
#include <functional>

namespace fairteams {

namespace {

using RatingOfMatch = std::function<QString(const QRegularExpressionMatch&)>;

/// The pattern captures the name first, and the tags last.
QRegularExpression ratingPattern(const char* rating)
{
    return typedPattern((QByteArray(R"(^(.{1,200}?))") + rating + R"(((?: #\S++)*+)[,;]?$)").constData());
}

bool isRatedLine(const QString& line)
{
    return looksLikeMark(readTypedEntry(line).value_or(TypedEntry()).rating);
}

/// Rewrites the lines if most then have a rating, and tells whether most have one of this kind. `ratingOf` gives no
/// text for a match that is no rating after all.
bool rewriteIfMost(QStringList& lines, const QRegularExpression& pattern, const RatingOfMatch& ratingOf)
{
    QStringList rewritten = lines;
    int found = 0;
    for (QString& line : rewritten) {
        const QRegularExpressionMatch match = line.contains(u'“') ? QRegularExpressionMatch() : pattern.match(line);
        if (const QString rating = match.hasMatch() ? ratingOf(match) : QString(); !rating.isEmpty()) {
            line = match.captured(1) + QStringLiteral(": ") + rating + match.captured(pattern.captureCount());
            ++found;
        }
    }
    if (found == 0 || (found + std::ranges::count_if(lines, isRatedLine)) * 2 <= count(lines))
        return false;
    lines = rewritten;
    return found * 2 > count(lines);
}

void spellOutFractions(QStringList& lines)
{
    static const QRegularExpression fraction =
        ratingPattern(R"([\s:,;(\[–—=-]++(\d{1,3}(?:[.,]\d{1,2})?) ?/ ?([1-9]\d{0,2})[)\]]?)");
    QHash<QString, int> scales;
    QString usual;
    for (const QString& line : std::as_const(lines)) {
        const QString scale = line.contains(u'/') ? fraction.match(line).captured(3) : QString();
        if (scale.isEmpty())
            continue;
        const int uses = ++scales[scale];
        if (uses > scales.value(usual))
            usual = scale;
    }
    // Birthdays have no scale in common. A mark on another scale than most is left for the user to mend.
    int all = 0;
    for (const int uses : std::as_const(scales))
        all += uses;
    if (scales.value(usual) * 2 <= all)
        return;
    rewriteIfMost(lines, fraction, [&](const QRegularExpressionMatch& match) {
        return match.captured(3) == usual ? match.captured(2) : match.captured(2) + u'/' + match.captured(3);
    });
}

/// "Ava 8" and "Ben - 3,5" are marks where the names differ without them, as those of "Player 1" and "Player 2" do not.
void spellOutLooseMarks(QStringList& lines)
{
    static const QRegularExpression loose = ratingPattern(
        R"((?<=[\p{L}.])(?: ?[-–—=] | [-–—=]| | ?\()(\d[\d.,:]*+ ?(?:[-+%]|\p{Ll}{1,4})?|[A-F][-+*])\)?)");
    QSet<QString> names;
    QStringList marks;
    for (const QString& line : std::as_const(lines)) {
        if (const QRegularExpressionMatch match = loose.match(line); looksLikeMark(match.captured(2))) {
            names += match.captured(1).toCaseFolded();
            marks += match.captured(2);
        }
    }
    if (marks.size() * 2 <= lines.size() || marks.size() < 2 || names.size() * 4 <= marks.size() * 3 ||
        lookOfNumbers(marks) != NumberLook::Ratings)
        return;
    rewriteIfMost(lines, loose, [](const QRegularExpressionMatch& match) {
        return looksLikeMark(match.captured(2)) ? match.captured(2) : QString();
    });
}

/// Where the words are set off from the names, a small letter marks one that is not known, such as "great".
bool spellOutWords(QStringList& lines, const QRegularExpression& pattern, bool setOff)
{
    QSet<QString> known;
    const auto levelOf = [&](const QRegularExpressionMatch& match) {
        const QString level = match.captured(2);
        // After a comma, one letter is an initial or a gender.
        if (level.size() == 1 && !match.captured().contains(u':'))
            return QString();
        if (suggestedRating(level))
            known += level.toCaseFolded();
        const bool small = setOff && level.front().isLower() && match.capturedView(1).front().isUpper();
        return suggestedRating(level) || small ? level : QString();
    };
    QStringList worded = lines;
    // A family may be called Strong.
    if (!rewriteIfMost(worded, pattern, levelOf) || known.size() < (setOff ? 1 : 2))
        return false;
    lines = worded;
    return true;
}

} // namespace

bool spellOutRatings(QStringList& lines)
{
    static const QRegularExpression stars = ratingPattern(R"([\s:,;(–—-]*+((?:[⭐★🌟]\x{FE0F}? ?){1,10}?)☆*+\)?)");
    static const QRegularExpression word =
        ratingPattern(R"((?:\s?[:,;\t(]|\s[–—=-])\s?(\p{L}[\p{L} ]{0,20}?[+-]?)\)?)");
    static const QRegularExpression lastWord = ratingPattern(R"( (\p{L}{2,20}))");
    spellOutFractions(lines);
    spellOutLooseMarks(lines);
    const auto isStarred = [](const QString& line) {
        return line.contains(u'⭐') || line.contains(u'★') || line.contains(u"🌟");
    };
    if (std::ranges::count_if(lines, isStarred) * 2 > count(lines)) {
        rewriteIfMost(lines, stars, [](const QRegularExpressionMatch& match) {
            return QString::number(match.captured(2).remove(u'\uFE0F').remove(u' ').toUcs4().size());
        });
    }
    if (!spellOutWords(lines, word, true) && !spellOutWords(lines, lastWord, false))
        return false;
    // Grades need no numbers from the user.
    const auto isGraded = [](const QString& line) {
        return readMark(readTypedEntry(line).value_or(TypedEntry()).rating).rating.has_value();
    };
    return std::ranges::count_if(lines, isGraded) * 2 <= count(lines);
}

} // namespace fairteams
