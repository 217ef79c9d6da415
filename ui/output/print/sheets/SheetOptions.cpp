#include "ui/output/print/sheets/SheetOptions.h"

#include <QLocale>

namespace fairteams {

QPageSize::PageSizeId paperFor(const QLocale& locale)
{
    using enum QLocale::Country;
    static const QList letter{UnitedStates, Canada,    Mexico,     Belize,    Chile,  Colombia,    CostaRica,
                              ElSalvador,   Guatemala, PuertoRico, Nicaragua, Panama, Philippines, Venezuela};
    return letter.contains(locale.territory()) ? QPageSize::Letter : QPageSize::A4;
}

QPageLayout SheetOptions::layout() const
{
    if (kind == SheetKind::Badges)
        return {QPageSize(labels.isLetter ? QPageSize::Letter : QPageSize::A4), QPageLayout::Portrait, {}};
    return {paper, orientation, {}};
}

} // namespace fairteams
