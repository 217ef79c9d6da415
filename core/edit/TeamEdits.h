#pragma once

#include "core/model/Class.h"

namespace fairteams {

/// A blank name brings back the one that the naming gives. It finds the team in whichever activity has it.
void renameTeam(Class& whole, TeamId team, const QString& name);
/// Gives the first teams these names, and types none where the naming gives it.
void nameTeams(Class& whole, ActivityId activity, const QStringList& names);

/// Names all teams afresh, in the order of their cards. `ownNames` counts for Naming::Own.
void setNaming(Class& whole, ActivityId activity, Naming naming, const QStringList& ownNames);
/// Deals these bibs out, in the order of the cards.
void setBibs(Class& whole, ActivityId activity, const std::vector<Bib>& bibs);

/// The rooms in the order of the cards, up to the last team that has one.
QStringList roomsOf(const TeamList& teams);
void setRooms(Class& whole, ActivityId activity, const QStringList& rooms);

/// Typed text as it is stored: on one line, and within the limit.
QString asQuestion(const QString& typed);
/// Sets the question of a team from 0, or with -1 that of the activity.
void setQuestion(Class& whole, ActivityId activity, int team, const QString& typed);

/// Moves a card to another position. All that belongs to the team goes with it.
void moveTeam(Class& whole, ActivityId activity, int from, int to);

} // namespace fairteams
