#include "core/view/OutdatedText.h"

#include "core/base/Tr.h"
#include "core/objective/Sizes.h"

namespace fairteams {

namespace {

QString otherSizesText(const ShownView& data)
{
    const Result<Sizes> sizes = sizesFor(data.roster, data.options);
    if (!sizes || data.options.hasRequirements() || data.options.mode == Mode::Random)
        return Tr::tr("These teams were made for other sizes.");
    return Tr::tr("These teams were made for other sizes. You now ask for %1.").arg(sizesText(sizes->teams));
}

} // namespace

QString outdatedText(const Outdated& why, const ShownView& data)
{
    const bool seesAll = data.audience() == Audience::Teacher;
    if (why.basis) {
        return data.basis ? Tr::tr("These teams no longer fit those of “%1”.").arg(data.basis->activity)
                          : Tr::tr("These teams are out of date.");
    }
    if (why.way && seesAll)
        return Tr::tr("These teams were drawn with other settings.");
    if (why.sizes)
        return otherSizesText(data);
    if (why.rounds)
        return Tr::tr("These teams are for %Ln round(s).", nullptr, count(data.plan.rounds));
    if (why.goals && seesAll && data.options.by == SplitBy::Choices)
        return Tr::tr("These teams were made before the choices or the rules changed.");
    if ((why.rules || why.goals) && seesAll)
        return Tr::tr("These teams were made before the rules changed.");
    return why.attendance ? Tr::tr("Attendance has changed since these teams were made.") : QString();
}

} // namespace fairteams
