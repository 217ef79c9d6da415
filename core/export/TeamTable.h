#pragma once

#include "core/view/Handout.h"

namespace fairteams {

/// Text, which a spreadsheet must never take for a formula, or a number.
using OutputCell = std::variant<QString, Rating>;
using OutputRow = std::vector<OutputCell>;
/// The first row is the header.
using OutputTable = std::vector<OutputRow>;

/// A row for each person and round under Team, Name, Rating, Leader and Round. Pupils get no Rating column and a
/// single round no Round column. Headers, the leaders' "yes" and the team "Bench" are never translated.
/// Whoever waits for a team has a blank one. An agenda adds Activity, Time and Room.
OutputTable tableByTeam(const Handout& handout);

/// A row for each person, A-Z, with their team in each round.
OutputTable tableByPerson(const Handout& handout);

} // namespace fairteams
