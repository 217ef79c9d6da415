#pragma once

#include "core/plan/repair/Adjust.h"
#include "ui/document/Document.h"

namespace fairteams {

// Each of these makes an edit of core/edit one undo step. Drag, button, key and menu all end here.

void movePeople(Document& document, int round, const People& people, int place);
void swapPeople(Document& document, int round, PersonId first, PersonId second);
void applyMoves(Document& document, int round, const std::vector<Move>& moves);
void seatWaiting(Document& document);
void useTeams(Document& document, QDate today);
void renameTeam(Document& document, int team, const QString& name);
void setLocked(Document& document, int round, const People& people, bool locked);

void setLeader(Document& document, const People& people, bool leader);
void setRole(Document& document, const People& people, const QString& role);
void leaveAfterThisActivity(Document& document, const People& people);
void setKept(Document& document, bool kept);
void lockInTeam(Document& document, const People& people, std::optional<int> team);

void setPlayed(Document& document, int round, bool played);

} // namespace fairteams
