#include "core/edit/ColumnEdits.h"

#include "core/base/Limits.h"
#include "core/base/Names.h"
#include "core/base/Tr.h"
#include "core/model/ActivityView.h"

#include <algorithm>

namespace fairteams {

Result<ColumnId> columnCalled(const Class& whole, const QString& name)
{
    const QString wanted = tidied(name);
    QStringList names;
    for (const Column& column : whole.columns) {
        if (column.name.compare(wanted, Qt::CaseInsensitive) == 0)
            return column.id;
        names += column.name;
    }
    if (names.isEmpty())
        return Problem{Tr::tr("There is no column “%1”. The file has none but the names.").arg(name)};
    return Problem{Tr::tr("There is no column “%1”. The file has %2.").arg(name, joinNames(names))};
}

std::optional<Problem> objectionToRating(const Column& column)
{
    if (column.kind == ColumnKind::Number)
        return std::nullopt;
    return Problem{Tr::tr("The column “%1” does not hold numbers, so it cannot be the rating. Choose one that does.")
                       .arg(column.name)};
}

Result<Done> renameColumn(Class& whole, ColumnId column, const QString& name)
{
    const QString tidy = tidied(name).left(limits::maxNameLength);
    if (tidy.isEmpty())
        return Problem{Tr::tr("A column needs a name. Type one.")};
    if (const Result<ColumnId> other = columnCalled(whole, tidy); other && *other != column)
        return Problem{Tr::tr("Another column is called “%1”. Choose a different name.").arg(tidy)};
    whole.column(column)->name = tidy;
    return Done{};
}

Result<Done> appendColumn(Class& whole, const QString& name)
{
    if (count(whole.columns) >= limits::maxColumns)
        return Problem{Tr::tr("That is more than the limit of %L1 columns. Delete one first.").arg(limits::maxColumns)};
    whole.columns.push_back({.name = {}, .id = ColumnId{whole.nextColumnId}});
    Result<Done> named = renameColumn(whole, whole.columns.back().id, name);
    if (named)
        ++whole.nextColumnId;
    else
        whole.columns.pop_back();
    return named;
}

ColumnId addColumn(Class& whole, Column column)
{
    column.id = ColumnId{whole.nextColumnId++};
    column.name = freeName(column.name, [&](const QString& name) { return whole.column(name) != nullptr; });
    return whole.columns.emplace_back(std::move(column)).id;
}

ColumnId addRatingColumn(Class& whole, const QString& name)
{
    const ColumnId id = addColumn(whole, {name, ColumnKind::Number});
    std::rotate(whole.columns.begin(), whole.columns.end() - 1, whole.columns.end());
    return id;
}

ColumnId ratingColumnFor(Class& whole, ActivityId activity)
{
    ColumnId& rating = whole.activity(activity).rating;
    if (rating == ColumnId::None)
        rating = addRatingColumn(whole, defaultRatingName());
    return rating;
}

QString defaultRatingName()
{
    return Tr::tr("Rating");
}

bool isLowerBetter(const Class& whole, ColumnId column)
{
    return rosterOf(whole, {.rating = column}).lowerIsBetter;
}

void setLowerBetter(Column& column, bool lower)
{
    column.lowerIsBetter = lower;
    column.higherIsBetter = !lower;
}

void deleteColumn(Class& whole, ColumnId column)
{
    std::erase_if(whole.columns, [&](const Column& each) { return each.id == column; });
}

} // namespace fairteams
