#pragma once

#include "core/base/Problem.h"
#include "core/model/ActivityView.h"
#include "core/model/Class.h"

namespace fairteams {

/// A blank name brings back the one that the naming gives. It finds the team in whichever activity has it.
void renameTeam(Class& whole, TeamId team, const QString& name);
/// Why a team of the open rounds cannot have that name, if it cannot.
std::optional<Problem> objectionToName(const ActivityView& data, TeamId team, const QString& name);
/// Gives the first teams these names, and types none where the naming gives it.
void nameTeams(Class& whole, ActivityId activity, const QStringList& names);

/// Names all teams afresh, in the order of their cards. `ownNames` counts for Naming::Own.
void setNaming(Class& whole, ActivityId activity, Naming naming, const QStringList& ownNames);
/// Deals these bibs out, in the order of the cards.
void setBibs(Class& whole, ActivityId activity, const std::vector<Bib>& bibs);

/// The rooms in the order of the cards, up to the last team that has one. One name alone is that of every team.
QStringList roomsOf(const Activity& activity);
void setRooms(Class& whole, ActivityId activity, const QStringList& rooms);

/// Typed text as it is stored: on one line, and within the limit.
QString asQuestion(const QString& typed);
/// Sets the question of a team from 0, or with -1 that of the activity.
void setQuestion(Class& whole, ActivityId activity, int team, const QString& typed);

} // namespace fairteams
