#pragma once

#include "core/plan/repair/Adjust.h"

namespace fairteams {

/// Moves a person to a team or the bench. In a plan of one round, their lock goes with them.
void movePerson(ActivityView& data, int round, PersonId person, int place);
/// The same for several. Whoever did not play now does.
void movePeople(ActivityView& data, int round, const People& people, int place);
void swapPeople(ActivityView& data, int round, PersonId first, PersonId second);
/// Those who left lose their places, which others now fill.
void applyMoves(ActivityView& data, int round, const std::vector<Move>& moves);
/// Pins the people to the teams that they have in the round, or frees them.
void setLocked(ActivityView& data, int round, const People& people, bool locked);
/// Played rounds come first, so this also marks those before, or unmarks those after.
void setPlayed(ActivityView& data, int round, bool played);
/// A blank name brings back the one that the naming gives.
void renameTeam(ActivityView& data, int team, const QString& name);

} // namespace fairteams
