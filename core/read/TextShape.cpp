#include "core/read/TextShape.h"

#include "core/model/Marks.h"
#include "core/model/Words.h"
#include "core/read/list/NameRuns.h"
#include "core/read/list/PastedList.h"
#include "core/read/list/TypedList.h"
#include "core/read/list/TypedListLine.h"
#include "core/read/table/ColumnProfile.h"
#include "core/read/table/Delimited.h"
#include "core/read/table/RatingCells.h"
#include "core/read/table/SideBySide.h"
#include "core/read/table/TableHeader.h"
#include "core/read/table/TableRoster.h"
#include "core/read/table/TeamGrid.h"
#include "core/read/table/TextColumns.h"

#include <QRegularExpression>

#include <algorithm>

namespace fairteams {

namespace {

/// The first rows of a text as one separator splits them.
struct TrialSplit {
    Worksheet sheet;
    HeaderGuess header;
    int evenRows = 0; ///< How many have the usual number of cells, which is two or more.

    bool tooWide = false;

    int headerCells() const { return header.row < 0 ? 0 : sheet.rows[header.row].filled(); }
    auto rank() const { return std::tuple(tooWide, headerCells() > 1 ? header.score : 0, evenRows); }
};

TrialSplit trySeparator(const QString& text, QChar separator)
{
    Result<Worksheet> sheet = splitDelimited(text, separator, headerSearchRows);
    // A table past the limits is still a table, and is refused as one.
    const bool tooWide = !sheet && sheet.problem() == columnLimitProblem();
    if (!sheet)
        sheet = splitDelimited(text, separator, 1);
    TrialSplit trial{sheet ? std::move(*sheet) : Worksheet(), {}};
    trial.sheet.separator = separator;
    // One line may hold thousands of names.
    trial.tooWide = tooWide && text.trimmed().contains(u'\n');
    trial.header = findKnownHeader(trial.sheet);
    std::map<int, int> widths;
    for (const SheetRow& row : trial.sheet.rows) {
        if (row.fields > 1)
            trial.evenRows = std::max(trial.evenRows, ++widths[row.fields]);
    }
    return trial;
}

TrialSplit bestSplit(const QString& text)
{
    TrialSplit best = trySeparator(text, u'\t');
    for (const QChar separator : QStringView(u";,|")) {
        TrialSplit trial = text.contains(separator) ? trySeparator(text, separator) : TrialSplit();
        if (trial.rank() > best.rank())
            best = std::move(trial);
    }
    return best;
}

/// Whether a cell holds what only a typed line does: a star, a list marker, a tag or a rating of its own.
bool hasTypedMarks(const SheetRow& row)
{
    static const QRegularExpression tag(QStringLiteral("\\s#\\p{L}"));
    const QString first = row.firstCell();
    const TypedEntry entry = readTypedEntry(first).value_or(TypedEntry{first});
    const bool marked = entry.rating.isEmpty() && entry.name != first && first.endsWith(entry.name);
    const bool rated = !entry.rating.isEmpty() && (looksLikeMark(entry.rating) || row.filled() == 1);
    return entry.leader || marked || (rated && !isNumberCell(entry.name)) || first.contains(tag) ||
           row.cells.last().contains(tag);
}

/// The columns of a row, where "Smith, John" and the "8,5" of a typed line count as one each.
int realColumns(const SheetRow& row, QChar separator, bool spaced)
{
    const int cells = count(row.cells);
    if (separator != u',')
        return row.fields;
    const bool decimal = cells == row.fields && isWholeNumberCell(row.cell(cells - 1)) &&
                         (isWholeNumberCell(row.cell(cells - 2)) || hasTypedMarks(row));
    const bool wholeName = row.cell(0).contains(u' ') && !row.cell(1).contains(u' ') && looksLikeName(row.cell(2)) &&
                           !suggestedRating(row.cell(2));
    const bool surname = spaced && !wholeName && cells > 1 && !isNumberCell(row.cell(0)) && !isNumberCell(row.cell(1));
    return row.fields - int{decimal} - int{surname};
}

/// A spreadsheet puts quotes around a cell with a line break in it.
bool hasCellOfTwoLines(const QString& text)
{
    static const QRegularExpression cell(QStringLiteral(R"(^"[^"\n]{1,200}+\n[^"\n]{0,200}+"[,;\t])"),
                                         QRegularExpression::MultilineOption);
    return text.contains(cell);
}

bool isHeaderlessTable(const Worksheet& sheet, const QString& text)
{
    const int rows = count(sheet.rows);
    const bool spaced = text.count(QStringLiteral(", ")) * 2 > text.count(u',') - rows;
    const auto isWide = [&](const SheetRow& row) { return realColumns(row, sheet.separator, spaced) > 2; };
    const auto typed = std::ranges::count_if(sheet.rows, hasTypedMarks);
    if (rows < 2 || typed * 2 >= rows)
        return false;
    if (std::ranges::count_if(sheet.rows, isWide) * 2 > rows || (sheet.width > 1 && hasCellOfTwoLines(text)))
        return true;
    if (typed > 0 || sheet.width < 2)
        return false;
    // Narrower rows are a table where they hold what a typed list would misread.
    const std::vector<ColumnProfile> columns = profileColumns(sheet, 0);
    const auto inMostRows = [rows](int cells) { return cells * 2 > rows; };
    const bool genders = sheet.width > 2 && inMostRows(columns[1].genders) && columns[1].genders == columns[1].filled;
    const bool spacedCommas = sheet.separator == u',' && inMostRows(static_cast<int>(text.count(u", ")));
    return genders || isTableOfTwoTexts(sheet, spacedCommas) || columns[1].yearsOrIds ||
           (columns[1].isAttendance() && inMostRows(columns[1].filled)) ||
           inMostRows(columns[0].emails + columns[1].emails) ||
           (inMostRows(columns[0].numbers) && inMostRows(columns[1].texts)) ||
           (sheet.rows.back().filled() == 2 && isTotalLabel(sheet.rows.back().firstCell()));
}

/// Whether most lines are like "Ava, 12,4 s", whose commas make no columns.
bool hasTypedResults(const QString& text)
{
    constexpr int sampleSize = 2'000;
    int lines = 0;
    int results = 0;
    for (const QString& line : typedLines(text.left(sampleSize))) {
        const std::optional<TypedEntry> entry = readTypedEntry(line);
        if (!entry)
            continue;
        ++lines;
        const bool isResult = looksLikeMark(entry->rating) && !looksLikeNumber(entry->rating);
        results += isResult && looksLikeName(entry->name) && line.count(u'\t') < 2 ? 1 : 0;
    }
    return results * 2 > lines;
}

bool hasTypedLines(const Worksheet& sheet, int header, bool spacedHeader)
{
    const int width = count(sheet.rows[header].cells);
    return std::any_of(sheet.rows.begin() + header + 1, sheet.rows.end(), [&](const SheetRow& row) {
        const QString second = row.cell(1);
        const bool firstName = spacedHeader && !second.isEmpty() && second.front().isUpper() && !isNoMark(second) &&
                               !suggestedRating(second);
        return hasTypedMarks(row) || firstName || (count(row.cells) > width && (width == 1 || sheet.separator == u','));
    });
}

bool readsTheSameTyped(const Worksheet& sheet, const TableLayout& layout, const QString& text)
{
    const Result<TableReading> table = readTable(sheet, layout);
    return table && table->imported.table.people == readTypedList(text).table.people;
}

/// Text under "Name" or "Name, Rating" may be either.
TextShape shapeUnderHeader(const QString& text, const TrialSplit& trial)
{
    const SheetRow& header = trial.sheet.rows[trial.header.row];
    const TextShape table{trial.sheet.separator};
    const Topic second = headingOf(header.cell(1)).topic;
    const bool narrow =
        header.fields == 1 || (header.fields == 2 && (second == Topic::Rating || second == Topic::Mark));
    if (!narrow)
        return table;
    const Result<Worksheet> sheet = splitDelimited(text, trial.sheet.separator);
    if (!sheet)
        return table;
    const bool spacedHeader = text.contains(header.cell(0) + QStringLiteral(", ") + header.cell(1));
    const bool typed = hasTypedLines(*sheet, trial.header.row, spacedHeader) ||
                       readsTheSameTyped(*sheet, guessLayout(*sheet, trial.header.row), text);
    return typed ? TextShape{{}, header.number} : table;
}

} // namespace

TextShape shapeOf(const QString& text)
{
    if (const std::optional<QChar> declared = declaredSeparator(text))
        return {declared};
    if (isFromAChat(text))
        return {};
    const TrialSplit best = bestSplit(text);
    if (best.tooWide)
        return {best.sheet.separator};
    const bool headed = best.headerCells() > 1 && best.evenRows * 2 > count(best.sheet.rows) &&
                        isClearHeader(best.sheet.rows[best.header.row]);
    if (withTeamsStacked(best.sheet))
        return {best.sheet.separator};
    if (!headed && (listsTeams(text) || hasTypedResults(text) || isPlainlyAList(text)))
        return {};
    if (withBlocksStacked(best.sheet) &&
        std::ranges::count_if(best.sheet.rows, hasTypedMarks) * 2 < count(best.sheet.rows))
        return {best.sheet.separator};
    // On one line, "Ava, Ben, Student" is people, and "Name,Rank" a table that nobody is in yet.
    const auto isHeader = [&](const SheetRow& row) {
        return isClearHeader(row) || (headingOf(row.cell(0)).topic == Topic::Name && !text.contains(u", "));
    };
    if (best.headerCells() > 1 && (count(best.sheet.rows) > 1 || isHeader(best.sheet.rows.front())))
        return shapeUnderHeader(text, best);
    if (isHeaderlessTable(best.sheet, text))
        return {best.sheet.separator};
    // Under a lone "Name", commas belong to the names.
    const TrialSplit lines = trySeparator(text, u'\t');
    return lines.headerCells() == 1 ? shapeUnderHeader(text, lines) : TextShape();
}

QChar separatorOf(const QString& text)
{
    const std::optional<QChar> declared = declaredSeparator(text);
    return declared ? *declared : bestSplit(text).sheet.separator;
}

bool isTable(const QString& text)
{
    return !textLimitProblem(text) && shapeOf(text).separator.has_value();
}

} // namespace fairteams
