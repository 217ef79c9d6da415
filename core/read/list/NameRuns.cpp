#include "core/read/list/NameRuns.h"

#include "core/base/Limits.h"
#include "core/base/Problem.h"
#include "core/model/Words.h"
#include "core/read/list/TypedListLine.h"
#include "core/read/table/RatingCells.h"

#include <QSet>

#include <algorithm>
#include <functional>

namespace fairteams {

namespace {

const QRegularExpression& runSeparator()
{
    static const QRegularExpression separator = typedPattern(R"(\s*+[,;\t|，、]\s*+)");
    return separator;
}

bool endsInSeparator(const QString& line)
{
    return line.right(1).contains(runSeparator());
}

/// "Cy and Dev" as two names; else the piece alone.
QStringList splitAtAnd(QString piece)
{
    QStringList words = piece.split(u' ', Qt::SkipEmptyParts);
    const auto isAnd = [](const QString& word) {
        return isWord(Word::And, wordKey(word)) && (word.size() > 1 || !word[0].isUpper());
    };
    const int at = static_cast<int>(std::ranges::find_if(words, isAnd) - words.begin());
    const int after = count(words) - at - 1;
    // The last name follows on the next line.
    if (after == 0 && at > 0 && words[at].size() > 1 && words[at].front().isLower())
        return {words.first(at).join(u' ')};
    // "Ortega y Gasset" follows a first name.
    if (after < 1 || (words[at].size() == 1 && words[at] != u"&" && at > after))
        return {std::move(piece)};
    QString last = words.sliced(at + 1).join(u' ');
    if (last.endsWith(u'.') && words.last().size() > 3)
        last.chop(1);
    return at == 0 ? QStringList{last} : QStringList{words.first(at).join(u' '), last};
}

QStringList withLastSplitAtAnd(QStringList pieces)
{
    if (!pieces.isEmpty())
        pieces += splitAtAnd(pieces.takeLast());
    return pieces;
}

/// What stands in a table's cell, and never in a run of names.
bool isDetail(const QString& piece)
{
    const QString key = wordKey(piece);
    return piece.size() < 2 || piece.contains(u'@') || piece.contains(u':') || isNumberCell(piece) ||
           isWord(Word::Gender, key) || isWord(Word::Name, key) || suggestedRating(piece);
}

/// "Jr.", with or without a rating and tags.
bool isNameSuffix(const QString& piece)
{
    return isWord(Word::Suffix, wordKey(readTypedEntry(piece).value_or(TypedEntry()).name));
}

QString unquotedName(QString name)
{
    name = name.trimmed();
    while (name.size() > 1 && name.front() == name.back() && QStringView(u"\"'").contains(name.front()))
        name = name.sliced(1, name.size() - 2).trimmed();
    return name.remove(u'\\');
}

} // namespace

bool looksLikeName(const QString& text)
{
    static const QRegularExpression letters = typedPattern(R"(^\p{L}[\p{L}\p{M}.'’ -]*+$)");
    constexpr int mostWords = 4;
    if (text.size() > limits::maxNameLength || text.count(u' ') >= mostWords || !text.contains(letters))
        return false;
    const QStringList words = text.split(u' ', Qt::SkipEmptyParts);
    const auto isCapital = [](const QString& word) {
        return word != word.toLower() || word == word.toUpper() || isWord(Word::Particle, word);
    };
    return std::ranges::all_of(words, isCapital) || (words.size() < 3 && text == text.toLower());
}

QStringList namesInLine(const QString& line)
{
    if (line.contains(u'“'))
        return splitTypedRow(line);
    if (const QStringList pieces = splitTypedRow(line); !pieces.isEmpty())
        return pieces.size() == 3 && isNameSuffix(pieces[2]) ? QStringList() : withLastSplitAtAnd(pieces);
    const QStringList pieces = line.count(u',') == 1 ? namesInRun(line) : QStringList();
    return pieces.size() > 2 ? pieces : QStringList();
}

QStringList namesInRun(const QString& line)
{
    return withLastSplitAtAnd(line.split(runSeparator(), Qt::SkipEmptyParts));
}

bool hasColumns(const std::vector<QStringList>& rows)
{
    QSet<QString> seen;
    int repeats = 0;
    int wholeNamesFirst = 0;
    int even = 0;
    for (const QStringList& row : rows) {
        for (int column = 0; column < count(row); ++column) {
            const QString cell = QString::number(column) + row[column].trimmed();
            repeats += int{seen.contains(cell)};
            seen += cell;
        }
        even += int{row.size() == rows.front().size()};
        wholeNamesFirst +=
            int{row.size() > 2 && row.first().trimmed().contains(u' ') && !row[1].trimmed().contains(u' ')};
    }
    return even > 1 && even == count(rows) && (repeats * 4 >= even || wholeNamesFirst == even);
}

bool isWrappedRun(const QStringList& lines)
{
    std::vector<QStringList> rows;
    int odd = 0;
    for (const QString& line : lines) {
        rows.push_back(namesInRun(line));
        if (rows.back().isEmpty() || std::ranges::any_of(rows.back(), isDetail))
            return false;
        odd += static_cast<int>(std::ranges::count_if(rows.back(), std::not_fn(looksLikeName)));
    }
    if (rows.size() < 2 || odd >= count(rows) || hasColumns(rows))
        return false;
    if (std::all_of(lines.begin(), lines.end() - 1, endsInSeparator) && !endsInSeparator(lines.last()))
        return rows.front().size() > 1;
    const auto isFull = [](const QStringList& row) { return row.size() > 2; };
    const bool endsInAnd = rows.back() != lines.last().split(runSeparator(), Qt::SkipEmptyParts);
    // A table has more rows than columns, and a program that writes one puts no space after its commas.
    const bool wide = rows.front().size() > std::max(3, count(rows)) && !lines.first().contains(u'\t');
    return std::all_of(rows.begin(), rows.end() - 1, isFull) && (endsInAnd || wide || lines.first().contains(u", "));
}

std::vector<Recipient> recipientsIn(const QString& line)
{
    static const QRegularExpression field = typedPattern(R"(^\p{L}{1,8} ?: ?(?=[^\d]))");
    static const QRegularExpression recipient = typedPattern(
        R"re(\G[\s,;]*+(?|()([^\s<>@,;"]++@[^\s<>@,;"]++)(?=\s*+(?:[,;]|$))|("[^"]*+"|[^<>;"]*+)\s*+<(?:mailto:)?([^\s<>@]++@[^\s<>@]++)>)[\s,;]*+)re");
    qsizetype done = field.match(line).capturedLength();
    if (!line.contains(u'@') || (done == 0 && !line.contains(u'<')))
        return {};
    std::vector<Recipient> found;
    for (const QRegularExpressionMatch& match : recipient.globalMatch(line, done)) {
        const QString name = unquotedName(match.captured(1));
        found.push_back({name.isEmpty() ? match.captured(2) : name, match.captured(2)});
        done = match.capturedEnd();
        if (count(found) > limits::maxPeople)
            return found;
    }
    return done == line.size() ? found : std::vector<Recipient>();
}

} // namespace fairteams
