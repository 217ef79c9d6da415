#pragma once

#include "core/read/list/ListMarkers.h"
#include <QStringList>
#include <optional>

namespace fairteams {

/// A line that says where the people under it, or in it, belong.
struct TeamHeading {
    enum class Kind {
        Team, ///< Or the bench.
        Waiting,
        Absent,
        NoPeople, ///< Games, a table of results or rules follow.
    };

    Kind kind = Kind::Team;
    QString name = {};
    QString colour = {};
    QString room = {};
    QStringList people = {}; ///< Those in the line itself.
};

/// Whether the text is laid out as we copy it: paragraphs of a heading over lines with a dash.
bool isOwnText(const std::vector<MarkedLine>& lines);

/// For each line, the heading that it is. Empty unless the text lists teams.
std::vector<std::optional<TeamHeading>> findTeamHeadings(const std::vector<MarkedLine>& lines);

} // namespace fairteams
