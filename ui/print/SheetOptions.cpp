#include "ui/print/SheetOptions.h"

#include "core/model/Tr.h"

namespace fairteams {

QPageSize::PageSizeId paperFor(const QLocale& locale)
{
    using enum QLocale::Country;
    static const QList letter{UnitedStates, Canada,    Mexico,     Belize,    Chile,  Colombia,    CostaRica,
                              ElSalvador,   Guatemala, PuertoRico, Nicaragua, Panama, Philippines, Venezuela};
    return letter.contains(locale.territory()) ? QPageSize::Letter : QPageSize::A4;
}

bool mayIncludeRatings(SheetKind kind)
{
    return kind == SheetKind::Teams || kind == SheetKind::Names;
}

Audience audienceFor(SheetKind kind, bool includeRatings, bool ratingsHidden)
{
    if (ratingsHidden)
        return Audience::Pupils;
    if (kind == SheetKind::Teacher)
        return Audience::Teacher;
    return includeRatings && mayIncludeRatings(kind) ? Audience::WithRatings : Audience::Pupils;
}

QString titleOf(const Handout& handout)
{
    return handout.title.isEmpty() ? Tr::tr("Teams") : handout.title;
}

} // namespace fairteams
