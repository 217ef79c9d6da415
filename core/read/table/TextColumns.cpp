#include "core/read/table/TextColumns.h"

#include "core/model/Words.h"
#include "core/read/table/ColumnProfile.h"

#include <algorithm>

namespace fairteams {

namespace {

bool couldLabelText(const QString& cell)
{
    const bool digits = std::ranges::any_of(cell, [](QChar c) { return c.isDigit(); });
    return cell.size() > 1 && !digits && !cell.contains(u'@') && !isReplyCell(cell) && !suggestedRating(cell) &&
           !isWord(Word::Gender, wordKey(cell));
}

bool namesKnownFact(const QString& cell)
{
    const QString key = wordKey(cell);
    return isWord(Word::Fact, key) || (isWord(Word::NotTheirs, key) && !isWord(Word::Staff, key));
}

bool holdsWholeNames(const ColumnProfile& column)
{
    return column.filled > 1 && column.phrases * 4 > column.filled * 3 && !column.repeats();
}

} // namespace

bool labelsTexts(const Worksheet& sheet, int row)
{
    const QStringList& labels = sheet.rows[row].cells;
    if (count(labels) != sheet.width || !std::ranges::all_of(labels, couldLabelText))
        return false;
    const std::vector<ColumnProfile> columns = profileColumns(sheet, row + 1);
    bool overNames = false;
    bool overValues = false;
    for (int column = 0; column < sheet.width; ++column) {
        const auto hasLabel = [&](const SheetRow& below) { return below.cell(column) == labels[column]; };
        if (std::any_of(sheet.rows.begin() + row + 1, sheet.rows.end(), hasLabel))
            return false;
        if (holdsWholeNames(columns[column]) && !labels[column].contains(u' '))
            overNames = true;
        if (columns[column].repeats())
            overValues = true;
    }
    return int{std::ranges::any_of(labels, namesKnownFact)} + int{overNames} + int{overValues} > 1;
}

bool isTableOfTwoTexts(const Worksheet& sheet, bool spacedCommas)
{
    if (sheet.width != 2)
        return false;
    const std::vector<ColumnProfile> columns = profileColumns(sheet, 0);
    const ColumnProfile& second = columns[1];
    // Ratings in words belong to a list.
    if (second.texts * 2 <= count(sheet.rows) || second.isMostly(second.levels))
        return false;
    // After "García López, " a first name may well repeat, but not on every other line.
    const bool repeats =
        second.repeats() && (!spacedCommas || (second.distinct > 1 && second.distinct * 2 <= second.filled));
    return labelsTexts(sheet, 0) || (holdsWholeNames(columns[0]) && repeats);
}

} // namespace fairteams
