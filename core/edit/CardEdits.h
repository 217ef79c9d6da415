#pragma once

#include "core/model/ActivityView.h"
#include "core/model/Class.h"

namespace fairteams {

// What is done to whole cards by hand. It holds in every round that is not finished, and gives nobody another team.
// The settings follow the cards, and a league's games do too.

/// How many teams the next round has; 0 if there is no round to change.
int openTeams(const ActivityView& data);

/// Adds an empty team after the others, and gives its position.
int addTeam(Class& whole, ActivityId activity);
/// Its people wait, and its host becomes a guest. The plan has another team.
void removeTeam(Class& whole, ActivityId activity, int team);
/// Moves a card to another position. All that belongs to the team goes with it.
void moveTeam(Class& whole, ActivityId activity, int from, int to);
/// As many teams as there are, or else as the settings ask for, with everyone waiting.
void startWithEmptyTeams(Class& whole, ActivityId activity);

} // namespace fairteams
