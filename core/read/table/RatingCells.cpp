#include "core/read/table/RatingCells.h"

#include "core/base/Tr.h"
#include "core/model/Words.h"
#include "core/read/RatingDoubts.h"

#include <QRegularExpression>
#include <algorithm>

namespace fairteams {

namespace {

/// A number without its grouping and per cent sign.
struct BareNumber {
    QString text;
    QChar decimalMark = {}; ///< Null if it has none, or it is in doubt.
    QChar doubtfulMark = {};
};

std::optional<BareNumber> groupedNumber(const QString& text)
{
    static const QRegularExpression grouped(
        QStringLiteral(R"(^[1-9][0-9]{0,2}([., '’])[0-9]{3}((?:\1[0-9]{3})*)(?:(?!\1)([.,])[0-9]+)?$)"));
    const QRegularExpressionMatch match = grouped.match(text);
    if (!match.hasMatch())
        return std::nullopt;
    const QChar group = match.capturedView(1).front();
    if (match.capturedLength(3) > 0)
        return BareNumber{QString(text).remove(group), match.capturedView(3).front()};
    if (match.capturedLength(2) == 0 && (group == u'.' || group == u','))
        return BareNumber{text, {}, group};
    return BareNumber{QString(text).remove(group)};
}

std::optional<BareNumber> bareNumber(const QString& cell)
{
    constexpr int longestNumber = 40;
    if (cell.isEmpty() || cell.size() > longestNumber || cell.front().isLetter())
        return std::nullopt;
    QString text = cell.normalized(QString::NormalizationForm_KC);
    if (text.endsWith(u'%'))
        text = text.chopped(1).trimmed();
    if (const std::optional<BareNumber> grouped = text.size() > 4 ? groupedNumber(text) : std::nullopt)
        return grouped;
    if (!looksLikeNumber(text))
        return std::nullopt;
    if (text.contains(u','))
        return BareNumber{text, u','};
    return BareNumber{text, text.contains(u'.') ? u'.' : u'\0'};
}

Problem doubtfulNumber(const QString& text, QChar mark)
{
    return {Tr::tr("“%1” could mean %2 or %3. Write one of those.")
                .arg(text, QString::number(QString(text).replace(mark, u'.').toDouble()), QString(text).remove(mark))};
}

} // namespace

bool isNumberCell(const QString& cell)
{
    return bareNumber(cell).has_value();
}

bool isWholeNumberCell(const QString& cell)
{
    return cell.toUInt() > 0 || cell == u"0";
}

std::optional<ScalePoint> scalePointOf(const QString& cell)
{
    static const QRegularExpression labelled(QStringLiteral(
        R"(^(?|([0-9]{1,3}(?:[.,][0-9]{1,2})?) ?(?:/ ?([1-9][0-9]{0,2})$|[-–—=:(] ?\p{L}|[.)] \p{L})|\p{L}[^0-9]* \(([0-9]{1,2})\)$))"));
    static const QRegularExpression stars(QStringLiteral(R"(^(?:[⭐★]\x{FE0F}? ?){1,10}☆*$)"));
    if (const QRegularExpressionMatch match = labelled.match(cell); match.hasMatch())
        return ScalePoint{match.captured(1), match.captured(2)};
    if (cell.contains(stars))
        return ScalePoint{QString::number(cell.count(u'⭐') + cell.count(u'★')), {}};
    return std::nullopt;
}

bool isNoMark(const QString& cell)
{
    // "#N/A" is a formula that failed.
    return !cell.startsWith(u'#') && isWord(Word::NoMark, wordKey(cell));
}

RatingColumn::RatingColumn(const QStringList& cells, Origin origin, const QString& header)
    : m_origin(origin)
{
    QStringList filled = cells;
    filled.removeIf([](const QString& cell) { return cell.isEmpty() || isNoMark(cell); });
    std::vector<Mark> marks(filled.size());
    std::ranges::transform(filled, marks.begin(), readMark);
    settleMarks(marks, header);
    for (int at = 0; at < count(filled); ++at) {
        // Words such as "high" get their numbers from the user, and "85%" and "8/10" are kept as numbers.
        const bool hasOtherReading =
            marks[at].unit == u"%" || scalePointOf(filled[at]) || (!marks[at].rating && suggestedRating(filled[at]));
        const bool isRefused = !marks[at].unread.isEmpty() && readMark(filled[at]).rating;
        if ((!marks[at].written.isEmpty() || isRefused) && !hasOtherReading)
            m_marks.insert(filled[at], marks[at]);
    }

    for (const QString& cell : cells) {
        const QChar mark = bareNumber(cell).value_or(BareNumber()).decimalMark;
        if (!m_hundreds)
            m_hundreds = castsDoubtOnPoints(cell);
        if (m_outOf.isEmpty() && cell.contains(u'/'))
            m_outOf = scalePointOf(cell).value_or(ScalePoint()).outOf;
        if (mark == u',')
            m_decimalComma = true;
        if (mark == u'.' && origin != Origin::Stored)
            m_decimalPoint = true;
    }
}

const Mark* RatingColumn::asWritten(const QString& cell) const
{
    const auto found = m_marks.constFind(cell);
    return found == m_marks.cend() ? nullptr : &*found;
}

Result<Rating> RatingColumn::read(const QString& cell) const
{
    if (const std::optional<ScalePoint> point = isNumberCell(cell) ? std::nullopt : scalePointOf(cell))
        return parseRating(point->outOf.isEmpty() || point->outOf == m_outOf ? point->number : cell);
    BareNumber number = bareNumber(cell).value_or(BareNumber{cell});
    const QChar mark = number.doubtfulMark;
    const bool pointByDefault =
        m_origin == Origin::Stored || (m_origin == Origin::Text && !m_decimalComma && !m_hundreds);
    if (!mark.isNull() && !(mark == u'.' && pointByDefault)) {
        if (m_decimalComma == m_decimalPoint)
            return doubtfulNumber(number.text, mark);
        if (m_decimalComma != (mark == u','))
            number.text.remove(mark);
    }
    return parseRating(looksLikeNumber(number.text) ? number.text.replace(u',', u'.') : cell);
}

} // namespace fairteams
