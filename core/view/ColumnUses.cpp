#include "core/view/ColumnUses.h"

#include "core/base/Tr.h"

#include <algorithm>

namespace fairteams {

QStringList columnUses(const Column& column, const Activity& activity)
{
    const bool rates = column.id == activity.rating;
    QStringList uses;
    if (rates)
        uses += Tr::tr("the rating");
    if (column.lowerIsBetter && column.kind == ColumnKind::Number)
        uses += Tr::tr("lower is better");
    if (!rates && (column.isTag() || std::ranges::count(activity.options.goals, column.id, &Goal::column) > 0))
        uses += Tr::tr("goal");
    if (!rates && column.onCards)
        uses += Tr::tr("on cards");
    if (column.isShown())
        uses += Tr::tr("everyone sees it");
    return uses;
}

} // namespace fairteams
