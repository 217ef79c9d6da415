#pragma once

#include "core/model/Class.h"

namespace fairteams {

/// A class's only activity needs a name once it has company, or is part of a day.
void nameIfUnnamed(Class& whole, ActivityId activity);

/// The activity of that name, whatever the case, or a problem that lists those there are.
Result<ActivityId> activityCalled(const Class& whole, const QString& name);

/// Adds an activity with the default settings. Without a name it gets a numbered one. Fails at the limit.
Result<ActivityId> addActivity(Class& whole, const QString& name = {});

/// For the window: it takes over the rating and the team colours of `like`, and both end up with a name.
Result<ActivityId> addActivityLike(Class& whole, ActivityId like);

/// When its last activity ends; null if that is not known.
QTime endOfDay(const Class& whole);

Result<ActivityId> addBreak(Class& whole);

/// A copy beside the original, with its settings, rules and leaders but no teams.
Result<ActivityId> duplicateActivity(Class& whole, ActivityId original);

/// Fails on a blank name, and on one that another activity has.
Result<Done> renameActivity(Class& whole, ActivityId activity, const QString& name);

/// Once an activity has a time, the times give the order.
bool areOrderedByHand(const Class& whole);
void moveActivity(Class& whole, int from, int to);

/// With its own rules. The last one that is no break stays.
void deleteActivity(Class& whole, ActivityId activity);

/// A time makes it part of the day, for which it needs a name.
void setActivityTime(Class& whole, ActivityId activity, QTime time);

/// Finishes all of its rounds, or none.
void setDone(Class& whole, ActivityId activity, bool done);

/// The people miss every activity that follows this one on the agenda, also one without a time, as Create all teams
/// makes those part of the day.
void leaveAfter(Class& whole, ActivityId activity, const People& people);

/// Keeps the people, their columns and the settings, and clears absences, teams and the history.
void startNewYear(Class& whole);

} // namespace fairteams
