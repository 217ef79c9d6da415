#pragma once

#include "core/read/list/ListMarkers.h"

#include <optional>

namespace fairteams {

/// A line that says what the people under it are.
struct ListHeading {
    QString tag = {};       ///< Empty where it says nothing about them, as "Players" does.
    bool absent = false;    ///< They are waiting, or out.
    bool known = false;     ///< It is a known word for some of the people, so that names under it need no marker.
    QStringList names = {}; ///< Those who stand in the line itself: "Reserves: Elif, Finn".
    QString words = {};     ///< As written, without decoration.
};

/// For each line, the heading that it is, if it is one.
std::vector<std::optional<ListHeading>> findHeadings(const std::vector<MarkedLine>& lines, bool markedList);

} // namespace fairteams
