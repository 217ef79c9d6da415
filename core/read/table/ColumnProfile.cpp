#include "core/read/table/ColumnProfile.h"

#include "core/model/Words.h"
#include "core/read/RatingDoubts.h"
#include "core/read/table/RatingCells.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace fairteams {

namespace {

bool countsRows(const std::vector<qint64>& numbers, int column)
{
    // Three ratings can be 7, 8, 9. Counting starts at 1, and ids start high.
    constexpr int firstId = 100;
    const auto breaksOff = [](qint64 a, qint64 b) { return b != a + 1; };
    return count(numbers) >= (column == 0 ? 2 : 3) && (numbers.front() == 1 || numbers.front() > firstId) &&
           std::ranges::adjacent_find(numbers, breaksOff) == numbers.end();
}

void profileText(ColumnProfile& profile, const QString& cell)
{
    if (std::ranges::none_of(cell, [](QChar c) { return c.isLetter() || c.isSurrogate(); }))
        return;
    ++profile.texts;
    profile.withDigit += int{std::ranges::any_of(cell, [](QChar c) { return c.isDigit(); })};
    profile.phrases += int{cell.contains(u' ')};
    profile.genders += int{isWord(Word::Gender, wordKey(cell))};
    profile.levels += int{suggestedRating(cell).has_value()};
}

ColumnProfile profileCells(const QStringList& cells, int column)
{
    ColumnProfile profile{.filled = count(cells), .distinct = count(QSet<QString>(cells.begin(), cells.end()))};
    std::vector<qint64> numbers;
    for (const QString& cell : cells) {
        const QString key = wordKey(cell);
        profile.answers += int{isWord(Word::Yes, key) || isWord(Word::No, key)};
        profile.marks += int{!isNumberCell(cell) && looksLikeMark(cell)};
        profile.replies += int{isReplyCell(cell)};
        profile.anonymous += int{isWord(Word::Anonymous, key)};
        profile.groups += int{isWord(Word::Group, key) || isWord(Word::PlainColour, key)};
        profile.scalePoints += int{scalePointOf(cell).has_value()};
        if (isNumberCell(cell))
            numbers.push_back(cell.endsWith(u".0") ? cell.chopped(2).toInt() : key.toInt());
        else if (isEmailCell(cell))
            ++profile.emails;
        else
            profileText(profile, cell);
    }
    profile.numbers = count(numbers);
    profile.yearsOrIds = lookOfNumbers(cells) == NumberLook::YearsOrIds;
    profile.running = countsRows(numbers, column);
    return profile;
}

} // namespace

std::vector<ColumnProfile> profileColumns(const Worksheet& sheet, int firstRow)
{
    constexpr int sampleCells = 100;
    std::vector<QStringList> samples(sheet.width);
    for (int at = firstRow; at < count(sheet.rows); ++at) {
        const SheetRow& row = sheet.rows[at];
        std::optional<bool> total;
        for (int column = 0; column < count(row.cells); ++column) {
            if (row.cells[column].isEmpty() || count(samples[column]) == sampleCells)
                continue;
            if (!total)
                total = row.filled() > 1 && at + 3 >= count(sheet.rows) && isTotalLabel(row.firstCell());
            if (!*total)
                samples[column] += row.cells[column];
        }
    }
    std::vector<ColumnProfile> profiles;
    profiles.reserve(samples.size());
    for (QStringList& sample : samples) {
        sample.removeIf([](const QString& cell) { return isNoMark(cell) || isErrorCell(cell); });
        profiles.push_back(profileCells(sample, count(profiles)));
    }
    return profiles;
}

bool isEmailCell(const QString& cell)
{
    return cell.indexOf(u'@') > 0 && !cell.endsWith(u'@') && !cell.contains(u' ');
}

bool isErrorCell(const QString& cell)
{
    static const QRegularExpression error(
        QStringLiteral(R"(^(?:#(?:[¡¿]?[\p{L}/0]{2,12}[!?]|N/?[ABDV]|FORMULA)|Err:5\d\d)(?:$|\s))"),
        QRegularExpression::CaseInsensitiveOption);
    return (cell.startsWith(u'#') || cell.startsWith(u"Err:")) && cell.contains(error);
}

bool isTotalLabel(const QString& cell)
{
    const QString key = wordKey(cell);
    const QString second = key.section(u' ', 1, 1);
    const bool counted = !second.isEmpty() && (second.front().isDigit() || isWord(Word::Person, second));
    return isWord(Word::Total, counted ? key.section(u' ', 0, 0) : key);
}

} // namespace fairteams
