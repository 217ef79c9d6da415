#pragma once

#include "core/model/Team.h"

#include <QColor>

namespace fairteams {

/// The colours of a team's header, the same on cards, projector and paper.
struct BibColours {
    QColor fill;
    QColor text; ///< Has a contrast of at least 4.5 to 1 on the fill.
};

/// A team without a bib is slate.
BibColours coloursOf(std::optional<Bib> bib);

} // namespace fairteams
