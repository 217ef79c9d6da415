#pragma once

#include "core/read/TeamNames.h"
#include "core/read/list/ListMarkers.h"
#include "core/read/list/Signups.h"
#include <optional>

namespace fairteams {

/// The people of a text that lists teams.
struct TeamSections {
    std::vector<Signup> signups; ///< Each once, however many rounds they play.
    ImportedTeams teams;         ///< Of the signups.
    std::vector<LeftOutLine> leftOut;
};

/// Reads names under headings such as "Group 1", lines such as "Group 1: Ava, Ben", and the text that we copy.
/// None unless at least two teams have people.
std::optional<TeamSections> readTeamSections(const std::vector<MarkedLine>& lines);

} // namespace fairteams
