#include "core/view/ColumnUses.h"

#include "core/base/Tr.h"

#include "core/cells/ColumnKinds.h"
#include <algorithm>

namespace fairteams {

QString kindLabel(ColumnKind kind)
{
    switch (kind) {
    case ColumnKind::Number:
        return Tr::tr("Numbers, times or grades");
    case ColumnKind::Category:
        return Tr::tr("A category, such as Sales");
    case ColumnKind::Tag:
    case ColumnKind::YesOrNo:
        return Tr::tr("Yes or no");
    case ColumnKind::Several:
        return Tr::tr("Several values, such as English; Spanish");
    case ColumnKind::Ranking:
        return Tr::tr("A ranking, the best first");
    case ColumnKind::Names:
        return Tr::tr("People on this list");
    case ColumnKind::Text:
        return Tr::tr("Text, for no rule");
    }
    Q_UNREACHABLE();
}

QString kindWord(const Class& whole, const Column& column)
{
    switch (column.kind) {
    case ColumnKind::Number: {
        const MarkKind marks = markKindOf(whole, column.id);
        if (marks == MarkKind::Number)
            return Tr::tr("number");
        return marks == MarkKind::Time ? Tr::tr("time") : Tr::tr("grade");
    }
    case ColumnKind::Category:
        return Tr::tr("category");
    case ColumnKind::Tag:
    case ColumnKind::YesOrNo:
        return Tr::tr("yes or no");
    case ColumnKind::Several:
        return Tr::tr("several values");
    case ColumnKind::Ranking:
        return Tr::tr("ranking");
    case ColumnKind::Names:
        return Tr::tr("people");
    case ColumnKind::Text:
        return Tr::tr("text");
    }
    Q_UNREACHABLE();
}

QStringList columnUses(const Column& column, const Activity& activity)
{
    const bool rates = column.id == activity.rating;
    QStringList uses;
    if (rates)
        uses += Tr::tr("the rating");
    if (column.lowerIsBetter && column.kind == ColumnKind::Number)
        uses += Tr::tr("lower is better");
    if (!rates && (column.isTag() || std::ranges::count(activity.options.goals, column.id, &Goal::column) > 0))
        uses += Tr::tr("rule");
    if (!rates && column.onCards)
        uses += Tr::tr("on cards");
    if (column.isShown())
        uses += Tr::tr("everyone sees it");
    return uses;
}

} // namespace fairteams
