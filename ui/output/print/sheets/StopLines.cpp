#include "ui/output/print/sheets/StopLines.h"

namespace fairteams {

TeamLabel labelOfStop(const SlipStop& stop, bool withRoom)
{
    if (stop.room.isEmpty())
        return {stop.team, bibLabel(stop.bib, stop.team), stop.bib};
    return {stop.team, withRoom ? stop.room : QString(), stop.bib};
}

} // namespace fairteams
