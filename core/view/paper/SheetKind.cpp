#include "core/view/paper/SheetKind.h"

#include <algorithm>

namespace fairteams {

bool mayIncludeRatings(SheetKind kind)
{
    return kind == SheetKind::Teams || kind == SheetKind::Names;
}

bool isForStaff(SheetKind kind)
{
    return kind == SheetKind::Teacher || kind == SheetKind::Substitute;
}

bool isAllowed(SheetKind kind, Audience onScreen)
{
    return !isForStaff(kind) || onScreen == Audience::Teacher;
}

bool isPersonal(SheetKind kind)
{
    return kind == SheetKind::Slips || kind == SheetKind::Badges;
}

bool hasPageNumbers(SheetKind kind)
{
    return kind != SheetKind::Signs && kind != SheetKind::Tents && kind != SheetKind::Badges;
}

Audience audienceFor(SheetKind kind, bool includeRatings, Audience onScreen)
{
    if (kind == SheetKind::Teacher)
        return onScreen;
    return includeRatings && mayIncludeRatings(kind) ? std::min(onScreen, Audience::WithRatings) : Audience::Pupils;
}

} // namespace fairteams
