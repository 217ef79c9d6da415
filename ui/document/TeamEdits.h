#pragma once

#include "core/plan/repair/Adjust.h"
#include "ui/document/Document.h"

namespace fairteams {

// Each of these is one undo step. Drag, button, key and menu all end here.

/// Moves a person to a team or the bench. In a plan of one round, their lock goes with them.
void movePerson(Document& document, int round, PersonId person, int place);
void swapPeople(Document& document, int round, PersonId first, PersonId second);
void applyMoves(Document& document, int round, const std::vector<Move>& moves);

/// Gives everyone who is not in a team yet the best place, in a plan of one round.
void seatWaiting(Document& document);

/// The same for some of those people, as part of another edit.
void seatInPlan(ClassData& data, const People& people, Random random);

/// Adds the teams to the history.
void useTeams(Document& document, QDate today);

/// A blank name brings back the one that the naming gives.
void renameTeam(Document& document, int team, const QString& name);

/// Pins the people to the teams that they have in the round, or frees them.
void setLocked(Document& document, int round, const People& people, bool locked);

/// Played rounds come first, so this also marks those before, or unmarks those after.
void setPlayed(Document& document, int round, bool played);

/// The splits whose team-mates a round of the class's plan should not repeat: its history and its other rounds.
std::vector<Split> otherSplits(const ClassData& data, int round);

} // namespace fairteams
