#include "core/edit/table/TableRows.h"

#include "core/base/Names.h"
#include "core/edit/table/RosterCells.h"

#include <algorithm>
#include <numeric>

namespace fairteams {

namespace {

QString orderKey(const Roster& roster, const Participant& person, int column)
{
    QString text = cellText(roster, person, column);
    if (text.isEmpty())
        return text;
    const Column* other = otherColumn(roster, column);
    if (column == RatingColumn || (other != nullptr && other->kind == ColumnKind::Number)) {
        const std::optional<Rating> number = column == RatingColumn ? person.rating : readMark(text).rating;
        if (number)
            return QString::number(number->milli).rightJustified(9, u'0');
    }
    return u'~' + sortKey(text);
}

void sortRows(std::vector<int>& rows, const Roster& roster, int column, Qt::SortOrder order)
{
    std::vector<QString> keys(roster.people.size());
    for (const int row : rows)
        keys[row] = orderKey(roster, roster.people[row], column);
    const bool ticks = holdsTicks(roster, column);
    std::ranges::stable_sort(rows, [&](int a, int b) {
        if (!ticks && keys[a].isEmpty() != keys[b].isEmpty())
            return keys[b].isEmpty();
        return order == Qt::AscendingOrder ? keys[a] < keys[b] : keys[b] < keys[a];
    });
}

bool hasCellWith(const Roster& roster, const Participant& person, int columns, const QString& key)
{
    for (int column = NameColumn; column < columns; ++column) {
        if (!holdsTicks(roster, column) && looseKey(cellText(roster, person, column)).contains(key))
            return true;
    }
    return false;
}

} // namespace

std::vector<int> tableRows(const Roster& roster, const RowChoice& choice)
{
    std::vector<int> rows(roster.people.size());
    std::iota(rows.begin(), rows.end(), 0);
    if (const QString key = looseKey(choice.search); !key.isEmpty())
        std::erase_if(rows, [&](int row) { return !hasCellWith(roster, roster.people[row], choice.columns, key); });
    if (choice.sortColumn >= 0 && choice.sortColumn < choice.columns)
        sortRows(rows, roster, choice.sortColumn, choice.order);
    return rows;
}

} // namespace fairteams
