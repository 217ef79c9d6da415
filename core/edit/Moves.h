#pragma once

#include "core/plan/repair/Adjust.h"

namespace fairteams {

// A place is the position of a team's card, benchPlace or noPlace.

/// Puts people in a place of one round, and changes nothing else.
void seat(Activity& activity, int round, const People& people, int place);

/// A move by hand. Whoever did not play now does, unless the round is over. In a plan of one round, a lock goes with
/// its person.
void movePeople(Class& whole, ActivityId activity, int round, const People& people, int place);
void swapPeople(Class& whole, ActivityId activity, int round, PersonId first, PersonId second);
/// Those who left lose their places, which others now fill.
void applyMoves(Class& whole, ActivityId activity, int round, const std::vector<Move>& moves);

/// Locks the people in the teams that they have in the round, or frees them.
void setLocked(Class& whole, ActivityId activity, int round, const People& people, bool locked);
/// Locks the people in a team for every later draw or, without one, frees them. The teams on screen stay as they are.
void lockInTeam(Class& whole, ActivityId activity, const People& people, std::optional<int> team);

/// Played rounds come first, so this also marks those before, or unmarks those after.
void setPlayed(Class& whole, ActivityId activity, int round, bool played);

} // namespace fairteams
