#include "core/read/table/Worksheet.h"

#include "core/base/Limits.h"
#include "core/base/Tr.h"

#include <algorithm>
#include <limits>

namespace fairteams {

int SheetRow::filled() const
{
    return count(cells) - static_cast<int>(std::ranges::count_if(cells, &QString::isEmpty));
}

QString SheetRow::firstCell() const
{
    const auto found = std::ranges::find_if_not(cells, &QString::isEmpty);
    return found == cells.end() ? QString() : *found;
}

QString columnLetters(int column)
{
    QString letters;
    for (int rest = column; rest >= 0; rest = rest / 26 - 1)
        letters.prepend(QChar(u'A' + rest % 26));
    return letters;
}

Problem columnLimitProblem()
{
    return {Tr::tr("This table has more than the limit of 2,000 columns. Copy just those that you need.")};
}

Worksheet& SheetBuilder::startSheet(const QString& name)
{
    m_cells.clear();
    m_sheets.emplace_back().name = name;
    return m_sheets.back();
}

void SheetBuilder::setCell(qint64 column, const QString& text, qint64 repeats)
{
    if (text.isEmpty())
        return;
    check(column + repeats > limits::maxColumns, Limit::Columns);
    if (isFull())
        return;
    if (m_cells.size() < column + repeats)
        m_cells.resize(column + repeats);
    std::fill_n(m_cells.begin() + column, repeats, text);
}

void SheetBuilder::endRow(qint64 number, qint64 repeats, int fields)
{
    const QStringList cells = std::exchange(m_cells, {});
    const bool hidden = std::exchange(m_hidden, false);
    if (cells.isEmpty() || m_sheets.empty())
        return;
    check(m_rows + repeats > maxRows || number + repeats > std::numeric_limits<int>::max(), Limit::Rows);
    if (isFull())
        return;
    m_rows += static_cast<int>(repeats);
    m_cellCount += cells.size() * repeats;
    for (const QString& cell : cells)
        m_characters += cell.size() * repeats;
    check(m_cellCount > maxCells || m_characters > limits::maxFileBytes, Limit::Cells);
    Worksheet& sheet = m_sheets.back();
    sheet.width = std::max(sheet.width, count(cells));
    for (int copy = 0; copy < repeats && !isFull(); ++copy)
        sheet.rows.push_back({static_cast<int>(number) + copy, cells, fields, hidden});
}

void SheetBuilder::hideColumns(qint64 first, qint64 number)
{
    if (first < 0 || first >= limits::maxColumns || number < 1 || m_sheets.empty())
        return;
    std::bitset<limits::maxColumns> run;
    run.set();
    run >>= limits::maxColumns - std::min<qint64>(number, limits::maxColumns);
    m_sheets.back().hiddenColumns |= run << first;
}

void SheetBuilder::mergeDown(qint64 column, qint64 firstRow, qint64 lastRow)
{
    if (lastRow <= firstRow || column < 0 || column >= limits::maxColumns || m_sheets.empty())
        return;
    m_merges.push_back({count(m_sheets) - 1, column, firstRow, lastRow});
    check(count(m_merges) > maxCells, Limit::Cells);
}

void SheetBuilder::check(bool passed, Limit limit)
{
    if (passed && !isFull())
        m_passed = limit;
}

void SheetBuilder::fill(const Merge& merge)
{
    std::vector<SheetRow>& rows = m_sheets[merge.sheet].rows;
    auto row =
        std::ranges::lower_bound(rows, merge.firstRow, {}, [](const SheetRow& each) { return qint64{each.number}; });
    const int column = static_cast<int>(merge.column);
    const QString text = row != rows.end() && row->number == merge.firstRow ? row->cell(column) : QString();
    if (text.isEmpty())
        return;
    for (++row; !isFull() && row != rows.end() && row->number <= merge.lastRow; ++row) {
        m_cellCount += std::max(1, column + 1 - count(row->cells));
        m_characters += text.size();
        check(m_cellCount > maxCells || m_characters > limits::maxFileBytes, Limit::Cells);
        row->cells.resize(std::max(count(row->cells), column + 1));
        row->cells[column] = text;
        row->mergedUp += column;
    }
}

Result<std::vector<Worksheet>> SheetBuilder::finish()
{
    for (const Merge& merge : m_merges)
        fill(merge);
    if (m_passed == Limit::Columns)
        return columnLimitProblem();
    if (m_passed == Limit::Rows)
        return Problem{
            Tr::tr("This table has more than the limit of 600,000 rows. Copy just the people into a new file.")};
    if (m_passed == Limit::Cells) {
        return Problem{Tr::tr("This table is past the limit of 3 million cells or 20 MB of text. Copy just the people "
                              "into a new file.")};
    }
    std::erase_if(m_sheets, [](const Worksheet& sheet) { return sheet.rows.empty(); });
    return std::move(m_sheets);
}

} // namespace fairteams
