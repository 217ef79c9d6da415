#pragma once

#include "core/plan/repair/Adjust.h"
#include "core/view/CardContent.h"
#include "ui/document/Document.h"

namespace fairteams {

// Each of these makes an edit of core/edit one undo step. Drag, button, key and menu all end here.

/// Changes the settings of the open activity.
void changeOptions(Document& document, const QString& undoText, const std::function<void(SplitOptions&)>& change,
                   Merge merge = Merge::Never);

/// Marks people as absent or here, and notes the day. In a plan of one round, a latecomer who had no team joins the
/// best one.
void setAttendance(Document& document, const People& people, Attendance attendance, QDate today);
/// The same for a tick box.
void setAbsent(Document& document, const People& people, bool absent, QDate today);

void movePeople(Document& document, int round, const People& people, int place);
void swapPeople(Document& document, int round, PersonId first, PersonId second);

/// The people, if there are any, join it in that round.
void addTeam(Document& document, int round = 0, const People& people = {});
/// Does nothing to the last team, or to one that only finished rounds have.
void removeTeam(Document& document, int team);
void moveTeam(Document& document, int from, int to);
void startWithEmptyTeams(Document& document);
/// Names the teams from a position on.
void nameTeams(Document& document, int first, const QStringList& names);
void setColourless(Document& document, bool colourless);

void renameTeam(Document& document, TeamId team, const QString& name);
void setLocked(Document& document, int round, const People& people, bool locked);
/// Unlocking a team frees its absentees too.
void toggleLock(Document& document, int round, const CardContent& card);
void lockInTeam(Document& document, const People& people, std::optional<int> team);
void setLeader(Document& document, const People& people, bool leader);
void setRole(Document& document, const People& people, const QString& role);
void leaveAfterThisActivity(Document& document, const People& people);
void setKept(Document& document, bool kept);
void setPlayed(Document& document, int round, bool played);

} // namespace fairteams
