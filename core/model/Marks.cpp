#include "core/model/Marks.h"

#include "core/base/Limits.h"
#include "core/model/Words.h"
#include <QLocale>
#include <QRegularExpression>
#include <algorithm>
#include <map>

namespace fairteams {
namespace {

/// What a plus or a minus is worth, in thousandths of a grade.
constexpr qint64 gradeStep = 300;
const QString gradeLetters = QStringLiteral("FEDCBA");

qint64 stepsOf(QStringView sign)
{
    if (sign.isEmpty())
        return 0;
    return sign == u"+" || sign == u"*" ? 1 : -1;
}

std::optional<Mark> timeIn(const QString& cell)
{
    static const QRegularExpression time(QStringLiteral(
        R"re(^(?:([0-9]{1,2}):(?=[0-5][0-9]:))?([0-9]{1,3})[:'’′]([0-5][0-9](?:[.,][0-9]{1,3})?)(?: ?min|["”″]|'')?$)re"));
    const QRegularExpressionMatch match = time.match(cell);
    if (!match.hasMatch())
        return std::nullopt;
    const qint64 minutes = match.captured(1).toLongLong() * 60 + match.captured(2).toLongLong();
    const Rating seconds{minutes * 60 * Rating::scale +
                         qRound64(match.captured(3).replace(u',', u'.').toDouble() * Rating::scale)};
    if (seconds > Rating::whole(limits::maxRating))
        return std::nullopt;
    return Mark{seconds, cell, {}, MarkKind::Time};
}

std::optional<Mark> gradeIn(const QString& cell)
{
    static const QRegularExpression grade(QStringLiteral("^(?|([A-Fa-f]) ?([-−–+*]?)|([1-6]) ?([-−–+]))$"));
    const QRegularExpressionMatch match = grade.match(cell);
    if (!match.hasMatch())
        return std::nullopt;
    const qint64 shift = stepsOf(match.capturedView(2)) * gradeStep;
    if (cell.front().isDigit())
        return Mark{Rating{cell.front().digitValue() * Rating::scale - shift}, cell, {}, MarkKind::NumberGrade};
    const qint64 letter = gradeLetters.indexOf(cell.front().toUpper()) * Rating::scale;
    return Mark{Rating{std::max<qint64>(0, letter + shift)}, cell, {}, MarkKind::LetterGrade};
}

std::optional<Mark> resultIn(const QString& cell)
{
    static const QRegularExpression result(
        QStringLiteral(
            R"(^([0-9]+(?:[.,][0-9]+)?) ?(%|/ ?[1-9][0-9]{0,2}|s|secs?|sek|seg|min|[mck]?m|k?g|ft|in|yds?|pts?|pkt|points|reps|laps)\.?$)"),
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = result.match(cell);
    if (!match.hasMatch())
        return std::nullopt;
    const Result<Rating> number = parseRating(match.captured(1));
    QString unit = match.captured(2).toLower().remove(u' ');
    // "14/3" is a date.
    if (!number || (unit.startsWith(u'/') && *number > Rating::whole(unit.mid(1).toInt())))
        return std::nullopt;
    if (unit.startsWith(u's'))
        unit = QStringLiteral("s");
    return Mark{*number, cell, {}, MarkKind::Number, unit};
}

bool isPlainNumber(const Mark& mark)
{
    return mark.rating && mark.kind == MarkKind::Number && mark.unit.isEmpty();
}

/// Not a number that went wrong, nor a spreadsheet's error.
bool isWordForNoMark(const QString& cell)
{
    static const QRegularExpression failed(QStringLiteral(R"(\p{N}|^#|^[-+]?(?:inf|infinity|nan|∞)$)"),
                                           QRegularExpression::CaseInsensitiveOption);
    return !cell.isEmpty() && !cell.contains(failed);
}

void refuse(Mark& mark)
{
    mark = {.unread = mark.written.isEmpty() ? toText(mark.rating.value_or(Rating())) : mark.written};
}

/// The commonest kind and unit. Plain numbers speak only against letters and times, since "3" stands beside "2+", and
/// "12,4" beside "12,9 s".
Mark commonestForm(const std::vector<Mark>& marks)
{
    std::map<std::pair<MarkKind, QString>, int> uses;
    int plain = 0;
    for (const Mark& mark : marks) {
        if (isPlainNumber(mark))
            ++plain;
        else if (mark.rating)
            ++uses[{mark.kind, mark.unit}];
    }
    if (uses.empty())
        return {};
    const auto& [form, times] = *std::ranges::max_element(uses, {}, [](const auto& entry) { return entry.second; });
    const bool isPastSix = std::ranges::any_of(
        marks, [](const Mark& mark) { return isPlainNumber(mark) && mark.rating > Rating::whole(6); });
    const bool isOutnumbered = (form.first == MarkKind::LetterGrade || form.first == MarkKind::Time) && plain > times;
    if (isOutnumbered || (form.first == MarkKind::NumberGrade && isPastSix))
        return {};
    return {.kind = form.first, .unit = form.second};
}

bool fitsForm(const Mark& mark, const Mark& form)
{
    if (!isPlainNumber(mark))
        return (mark.kind == form.kind && mark.unit == form.unit) || (form.kind == MarkKind::Time && mark.unit == u"s");
    // Beside "1:02", 58 is seconds, but 6.45 may be minutes.
    constexpr Rating fewestSeconds = Rating::whole(20);
    return form.kind != MarkKind::LetterGrade && (form.kind != MarkKind::Time || mark.rating >= fewestSeconds);
}

/// In a beep test 8.10 is the tenth shuttle of level 8, and better than 8.9. No level has twenty.
void readShuttles(std::vector<Mark>& marks)
{
    static const QRegularExpression score(QStringLiteral("^([0-9]{1,2})(?:[.,](1[0-9]|0?[0-9]))?$"));
    constexpr qint64 shuttle = Rating::scale / 20;
    const auto scoreOf = [](const Mark& mark) {
        return score.match(mark.written.isEmpty() ? toText(mark.rating.value_or(Rating())) : mark.written);
    };
    const auto isScore = [&](const Mark& mark) { return !mark.rating || scoreOf(mark).hasMatch(); };
    const auto isPastNine = [&](const Mark& mark) { return mark.rating && scoreOf(mark).captured(2).toInt() > 9; };
    if (!std::ranges::all_of(marks, isScore) || std::ranges::none_of(marks, isPastNine))
        return;
    for (Mark& mark : marks) {
        if (!mark.rating)
            continue;
        const QRegularExpressionMatch match = scoreOf(mark);
        mark.written = match.captured();
        mark.rating = Rating{match.captured(1).toInt() * Rating::scale + match.captured(2).toInt() * shuttle};
    }
}

QString timeText(Rating seconds)
{
    const qint64 tenths = (seconds.milli + 50) / 100;
    const bool isShort = seconds < Rating::whole(120) && tenths % 10 != 0;
    const qint64 whole = isShort ? tenths / 10 : (seconds.milli + 500) / 1000;
    const auto padded = [](qint64 number) { return QString::number(number).rightJustified(2, u'0'); };
    QString text = QString::number(whole / 60) + u':' + padded(whole % 60);
    if (whole >= 3600)
        text = QString::number(whole / 3600) + u':' + padded(whole / 60 % 60) + u':' + padded(whole % 60);
    return isShort ? text + QLocale().decimalPoint() + QString::number(tenths % 10) : text;
}

QString letterText(Rating figure)
{
    const qint64 letter = std::min<qint64>((figure.milli + Rating::scale / 2) / Rating::scale, gradeLetters.size() - 1);
    const qint64 rest = figure.milli - letter * Rating::scale;
    if (qAbs(rest) * 2 < gradeStep)
        return gradeLetters[letter];
    return QString(gradeLetters[letter]) + (rest > 0 ? u'+' : u'-');
}

} // namespace

Mark readMark(const QString& cell)
{
    if (cell.isEmpty())
        return {};
    if (looksLikeNumber(cell)) {
        const Result<Rating> number = parseRating(cell);
        if (!number)
            return {.unread = cell};
        // Only its column can tell whether 8.10 is 8.1, or whether 6.50 is a time gone wrong.
        const bool keepsZero = cell.size() > 3 && cell.endsWith(u'0') && !cell.endsWith(u"00") &&
                               QStringView(u".,").contains(cell[cell.size() - 3]);
        return {*number, keepsZero ? cell : QString()};
    }
    for (const auto read : {timeIn, gradeIn, resultIn}) {
        if (const std::optional<Mark> mark = read(cell))
            return *mark;
    }
    return {.unread = cell};
}

bool looksLikeMark(const QString& text)
{
    return looksLikeNumber(text) || (text.size() > 1 && readMark(text).rating);
}

MarkKind settleMarks(std::vector<Mark>& marks, const QString& header)
{
    static const QRegularExpression beepTest(QStringLiteral("bl?eep|shuttle|multi.?stage|msft|navette|l[eé]ger|piep"),
                                             QRegularExpression::CaseInsensitiveOption);
    const Mark form = commonestForm(marks);
    int rated = 0;
    int words = 0;
    for (Mark& mark : marks) {
        if (mark.rating && !fitsForm(mark, form))
            refuse(mark);
        rated += mark.rating ? 1 : 0;
        words += isWordForNoMark(mark.unread) ? 1 : 0;
    }

    // Mostly words are no marks with a few missing, and a grade among numbers was meant as a mark.
    for (Mark& mark : marks) {
        if (isWordForNoMark(mark.unread) && (rated >= words || isWord(Word::NoMark, wordKey(mark.unread))) &&
            !readMark(mark.unread).rating)
            mark = {.written = mark.unread};
    }
    if (header.contains(beepTest))
        readShuttles(marks);
    return form.kind;
}

QString figureText(Rating figure, MarkKind kind)
{
    if (kind == MarkKind::Time)
        return timeText(figure);
    return kind == MarkKind::LetterGrade ? letterText(figure) : toDisplayText(figure, 2);
}

} // namespace fairteams
