#include "core/read/table/SourceColumns.h"

#include "core/read/table/ColumnTitles.h"
#include <algorithm>

namespace fairteams {

namespace {

SourceRole roleOfColumn(int column, const TableLayout& layout)
{
    if (column == layout.name)
        return layout.lastName < 0 ? SourceRole::Name : SourceRole::FirstName;
    if (column == layout.lastName)
        return SourceRole::LastName;
    return column == layout.email ? SourceRole::Email : SourceRole::Other;
}

} // namespace

void noteSourceColumns(const Worksheet& sheet, const TableLayout& layout, const std::vector<SheetRow>& people,
                       Imported& imported)
{
    if (layout.header < 0)
        return;
    const QStringList titles = columnTitles(sheet, layout.header);
    imported.sourceCells.resize(people.size());
    for (int column = 0; column < sheet.width; ++column) {
        const bool isKept =
            column == layout.rating || std::ranges::count(imported.table.columns, titles[column], &Column::name) > 0;
        const bool isBlank =
            sheet.rows[layout.header].cell(column).isEmpty() &&
            std::ranges::all_of(people, [=](const SheetRow& row) { return row.cell(column).isEmpty(); });
        if (isBlank || (sheet.hides(column) && !isKept && !layout.uses(column)))
            continue;
        imported.source.push_back({titles[column], roleOfColumn(column, layout)});
        for (int at = 0; at < count(people) && !isKept; ++at) {
            if (const QString cell = people[at].cell(column); !cell.isEmpty())
                imported.sourceCells[at].insert(titles[column], cell);
        }
    }
}

} // namespace fairteams
