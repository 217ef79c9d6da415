#pragma once

#include "core/model/WholeClass.h"

namespace fairteams {

/// The activity of that name, whatever the case, or a problem that lists those there are.
Result<ActivityId> activityCalled(const WholeClass& whole, const QString& name);

/// Adds an activity with the default settings. Without a name it gets a numbered one. Fails at the limit.
Result<ActivityId> addActivity(WholeClass& whole, const QString& name = {});

/// For the window: it takes over the rating and the team colours of `like`, and both end up with a name.
Result<ActivityId> addActivityLike(WholeClass& whole, ActivityId like);

/// A copy beside the original, with its settings, rules and leaders but no teams.
Result<ActivityId> duplicateActivity(WholeClass& whole, ActivityId original);

/// Fails on a blank name, and on one that another activity has.
Result<Done> renameActivity(WholeClass& whole, ActivityId activity, const QString& name);

/// Typed text as it is stored: on one line, and within the limit.
QString asQuestion(const QString& typed);

/// Sets the question of a team from 0, or with -1 that of the activity.
void setQuestion(ActivityInfo& activity, int team, const QString& typed);

void moveActivity(WholeClass& whole, int from, int to);

/// With its own rules. A class's last activity stays.
void deleteActivity(WholeClass& whole, ActivityId activity);

/// The people miss every activity that follows this one on the agenda.
void leaveAfter(WholeClass& whole, ActivityId activity, const People& people);

/// Keeps the people, their columns and the settings, and clears absences, teams and the history.
void startNewYear(WholeClass& whole);

} // namespace fairteams
