#include "core/read/table/Worksheet.h"

#include "core/model/Limits.h"
#include "core/model/Tr.h"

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
    m_full = m_full || column + repeats > maxColumns;
    if (m_full)
        return;
    if (m_cells.size() < column + repeats)
        m_cells.resize(column + repeats);
    std::fill_n(m_cells.begin() + column, repeats, text);
}

void SheetBuilder::endRow(qint64 number, qint64 repeats, int fields)
{
    const QStringList cells = std::exchange(m_cells, {});
    if (cells.isEmpty() || m_sheets.empty())
        return;
    m_full = m_full || m_rows + repeats > maxRows || number + repeats > std::numeric_limits<int>::max();
    if (m_full)
        return;
    m_rows += static_cast<int>(repeats);
    m_cellCount += cells.size() * repeats;
    for (const QString& cell : cells)
        m_characters += cell.size() * repeats;
    m_full = m_cellCount > maxCells || m_characters > limits::maxFileBytes;
    Worksheet& sheet = m_sheets.back();
    sheet.width = std::max(sheet.width, count(cells));
    for (int copy = 0; copy < repeats && !m_full; ++copy)
        sheet.rows.push_back({static_cast<int>(number) + copy, cells, fields});
}

Result<std::vector<Worksheet>> SheetBuilder::finish()
{
    if (m_full) {
        return Problem{Tr::tr("This table is past the limit of 600,000 rows, 2,000 columns, 3 million cells or 20 MB "
                              "of text. Copy just the people into a new file.")};
    }
    std::erase_if(m_sheets, [](const Worksheet& sheet) { return sheet.rows.empty(); });
    return std::move(m_sheets);
}

} // namespace fairteams
