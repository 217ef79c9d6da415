#include "core/read/list/TypedListLine.h"

#include "core/base/Names.h"
#include "core/model/Marks.h"
#include "core/model/Rating.h"
#include "core/model/Words.h"
#include "core/read/list/NameRuns.h"
#include "core/read/table/ColumnProfile.h"

#include <QRegularExpression>

#include <algorithm>

namespace fairteams {

namespace {

/// A spreadsheet saves "Smith, John" between quotes.
QString withoutCellQuotes(const QString& line)
{
    static const QRegularExpression cell = typedPattern(R"re((?<![^,;\t])"((?:[^"]++|"")*+)"(?![^,;\t]))re");
    if (!line.contains(u'"'))
        return line;
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : cell.globalMatch(line)) {
        result += line.sliced(done, match.capturedStart() - done);
        result += match.captured(1).replace(QStringLiteral("\"\""), QStringLiteral("\""));
        done = match.capturedEnd();
    }
    return (result + line.sliced(done)).trimmed();
}

/// A chat writes **Ava** for bold, which makes no leader.
QString withoutBoldMarks(QString line)
{
    static const QRegularExpression bold = typedPattern(R"(^([^“*]*+|\* )\*\*([^*\s][^*]*+)\*\*)");
    return line.contains(u"**") ? line.replace(bold, QStringLiteral("\\1\\2")) : line;
}

QString withoutListMarker(QString line)
{
    static const QRegularExpression marker = typedPattern(
        R"(^(?:[,;][,;\s]*+(?![-+\d]))?)" // empty cells
        R"((?:(?:[-–—]|\(?\d{1,5}[.)])(?:\s+|$|(?=[\p{L}*]))|[•◦▪▫‣⁃·●○■□☐\x{F0B7}]\s*|\d{1,5}\t(?=[\p{L}*])|)"
        R"(\d{1,3} ?[-–—]\s+(?=[\p{L}*])|(?:\d\x{FE0F}?\x{20E3}){1,3}\s*|\x{1F51F}\s*|[-–—_=]{3,}$|```\w*$)?)");
    return line.remove(0, marker.match(line).capturedLength());
}

QString withoutTrailing(QString text, QStringView characters)
{
    while (!text.isEmpty() && characters.contains(text.back()))
        text.chop(1);
    return text;
}

bool takeStar(QString& line)
{
    if (!line.startsWith(u'*'))
        return false;
    line = line.sliced(1).trimmed();
    return true;
}

QStringList takeTags(QString& text)
{
    static const QRegularExpression tag = typedPattern(R"(\s#(\d*+\p{L}[\w\p{M}-]*+)(?![^\s:;,]))");
    QStringList tags;
    if (!text.contains(u'#'))
        return tags;
    for (const QRegularExpressionMatch& match : tag.globalMatch(text))
        tags += match.captured(1);
    text.remove(tag);
    return tags;
}

/// East Asian keyboards type a rating in full-width digits.
QString withPlainDigits(const QString& text)
{
    static const QRegularExpression wide = typedPattern(R"([:;,\t：；，]\s*+\K[０-９][０-９．.]*+$)");
    const qsizetype start = text.isEmpty() || text.back() < u'０' ? -1 : text.indexOf(wide);
    return start < 0 ? text : text.first(start) + text.sliced(start).normalized(QString::NormalizationForm_KC);
}

/// The position of the separator before a time, a grade with a sign or a result with its unit, or -1.
qsizetype markSeparator(const QString& text)
{
    static const QRegularExpression end =
        typedPattern(R"((?<!\d)[:;,\t]\s*+(?=\S)|[:;,\t]\s++(?=\S)|\s(?=\d{1,3}:\d\d))");
    constexpr int longestMark = 16;
    for (const QRegularExpressionMatch& match :
         end.globalMatch(text, std::max<qsizetype>(0, text.size() - longestMark))) {
        const QString mark = text.sliced(match.capturedEnd());
        if (looksLikeNumber(mark) || !looksLikeMark(mark))
            continue;
        // "Player 7:45" is the seventh player.
        const QString before = wordKey(text.first(match.capturedStart()));
        if (match.captured() != u" " || !(isWord(Word::Person, before) || isWord(Word::Team, before)))
            return match.capturedStart();
    }
    return -1;
}

/// The position of the separator before the rating, or -1.
qsizetype ratingSeparator(const QString& text)
{
    static const QRegularExpression colon = typedPattern("[:;：；][^:;：；]*+$");
    static const QRegularExpression comma =
        typedPattern(R"([,，]\s*+[-+−]?(?:[0-9]++[.,]|\.)?[0-9]++(?:\.|[eE][-+][0-9]{1,2})?$)");
    if (const qsizetype separator = markSeparator(text); separator >= 0)
        return separator;
    const qsizetype tab = text.lastIndexOf(u'\t');
    // A tab also stands between a first and a last name.
    if (tab >= 0 && looksLikeNumber(text.sliced(tab + 1)))
        return tab;
    const qsizetype last = text.indexOf(colon);
    return last >= 0 ? last : text.indexOf(comma);
}

std::optional<TypedEntry> readLiteralName(const QString& line)
{
    const qsizetype close = line.startsWith(u'“') ? line.lastIndexOf(u'”') : -1;
    if (close < 0)
        return std::nullopt;
    QString rest = line.sliced(close + 1);
    const QStringList tags = takeTags(rest);
    if (!rest.isEmpty() && !QStringView(u":;,\t").contains(rest.front()))
        return std::nullopt;
    return TypedEntry{line.sliced(1, close - 1).simplified(), rest.mid(1).simplified(), false, tags};
}

TypedEntry readNameAndRating(QString line)
{
    if (const std::optional<TypedEntry> literal = readLiteralName(line))
        return *literal;
    const QStringList tags = takeTags(line);
    line = withPlainDigits(withoutTrailing(line, u",; \t"));
    const qsizetype separator = ratingSeparator(line);
    if (separator < 0)
        return {line.simplified(), {}, false, tags};
    const QString name = withoutTrailing(line.first(separator), u":;, \t");
    return {name.simplified(), line.sliced(separator + 1).simplified(), false, tags};
}

/// Splits at the separator, but leaves a number with the name before it.
QStringList piecesWithRatings(const QString& line, QChar separator)
{
    static const QRegularExpression rating = typedPattern(R"(^\s*+[-+−]?[0-9.,]++\s*+(?:#|$))");
    QStringList pieces;
    for (const QString& piece : line.split(separator)) {
        if (!pieces.isEmpty() && piece.contains(rating))
            pieces.last() += separator + piece;
        else if (!piece.trimmed().isEmpty())
            pieces += piece;
    }
    return pieces;
}

bool hasTypedRating(const QString& piece)
{
    const std::optional<TypedEntry> entry = readTypedEntry(piece);
    return entry && looksLikeMark(entry->rating);
}

} // namespace

QRegularExpression typedPattern(const char* pattern)
{
    return QRegularExpression(QString::fromUtf8(pattern), QRegularExpression::UseUnicodePropertiesOption);
}

QString tidiedKeepingTabs(const QString& line)
{
    QStringList cells = line.split(u'\t', Qt::SkipEmptyParts);
    for (QString& cell : cells)
        cell = tidied(cell);
    cells.removeAll(QString());
    return cells.join(u'\t');
}

QStringList typedLines(const QString& text)
{
    QString plain = QString(text).replace(QStringLiteral("\r\n"), QStringLiteral("\n"));
    for (const QChar end : QStringView(u"\r\v\f\x85\u2028\u2029"))
        plain.replace(end, u'\n');
    return plain.split(u'\n');
}

std::optional<TypedEntry> readTypedEntry(const QString& line, bool starIsBullet)
{
    QString rest = withoutBoldMarks(withoutCellQuotes(tidiedKeepingTabs(line)));
    bool starTaken = false;
    if (starIsBullet)
        starTaken = takeStar(rest);
    if (!starTaken)
        rest = withoutListMarker(rest);
    const bool leader = takeStar(rest);
    if (withoutTrailing(rest, u",; \t").isEmpty())
        return std::nullopt;
    TypedEntry entry = readNameAndRating(rest);
    entry.leader = leader;
    return entry;
}

QStringList splitTypedRow(const QString& line)
{
    const QString row = tidiedKeepingTabs(line);
    if (readLiteralName(row.mid(row.startsWith(u'*') ? 1 : 0)))
        return {};
    for (const QChar separator : QStringView(u"\t;,，、")) {
        if (!row.contains(separator))
            continue;
        const QStringList pieces = piecesWithRatings(row, separator);
        if (pieces.size() > 2 || (pieces.size() == 2 && std::ranges::all_of(pieces, hasTypedRating)))
            return pieces;
    }
    return {};
}

bool isTypedHeader(const QString& line)
{
    static const QRegularExpression shape =
        typedPattern(R"re(^[\s,;"]*+([^\d,;:\t]{1,60}+)(?:[,;:\t]([^\d,;:]*+))?[\s,;:"]*+$)re");
    const QRegularExpressionMatch cells = shape.match(tidiedKeepingTabs(line.left(200)));
    const QString first = wordKey(cells.captured(1));
    const QString second = wordKey(cells.captured(2).trimmed());
    const auto isNamePart = [](const QString& key) {
        return isWord(Word::FirstName, key) || isWord(Word::LastName, key);
    };
    if (!cells.hasMatch() || !cells.capturedView(1).front().isLetter())
        return false;
    return isWord(Word::Name, first) ||
           ((isWord(Word::Person, first) || isNamePart(first)) &&
            (second.isEmpty() || isWord(Word::Rating, second) || isWord(Word::Mark, second) || isNamePart(second)));
}

bool isTypedTitle(const QString& line)
{
    static const QRegularExpression comment = typedPattern(R"(^"?#++ )");
    static const QRegularExpression numberedOrOpen = typedPattern(R"(\d|:[,;\s]*+$)");
    const QString text = tidied(line);
    if (text.contains(comment))
        return true;
    return text.contains(numberedOrOpen) && (text.front().isLetter() || text.front() == u'"') &&
           isWord(Word::Title, wordKey(text).section(u' ', 0, 0)) && !hasTypedRating(line);
}

QString writeTypedEntry(const TypedEntry& entry, bool firstLine)
{
    const QString star = entry.leader ? QStringLiteral("*") : QString();
    // After a space, an unread rating such as "#error" would be a tag.
    const QString colon = entry.rating.startsWith(u'#') ? QStringLiteral(":") : QStringLiteral(": ");
    const QString rating = entry.rating.isEmpty() ? QString() : colon + entry.rating;
    QString tags;
    for (const QString& tag : entry.tags)
        tags += QStringLiteral(" #") + tag;
    QString plain = star + entry.name + rating + tags;
    const bool misleads = (firstLine && (isTypedHeader(plain) || isTypedTitle(plain))) ||
                          !namesInLine(plain).isEmpty() || !splitTypedRow(plain).isEmpty();
    if (readTypedEntry(plain) == entry && !misleads && (rating.isEmpty() || !isTotalLabel(entry.name)))
        return plain;
    return star + u'“' + entry.name + u'”' + rating + tags;
}

} // namespace fairteams
