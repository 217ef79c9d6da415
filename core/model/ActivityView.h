#pragma once

#include "core/model/Class.h"

namespace fairteams {

/// A class as one of its activities sees it: what planners, the judge and the screen read. It is made by viewOf(), and
/// nothing ever writes it back.
struct ActivityView {
    QString name;
    Roster roster;
    Rules rules; ///< Those that hold in the activity, and then a pin for each of its locks.
    SplitOptions options;
    TeamList teams;
    Plan plan;
    History history;
    QDate attendanceDate;
    ActivityInfo activity = {};
    /// On an agenda: the rounds of the other activities that the history does not hold, as they are attended.
    std::vector<Split> agendaRounds = {};
    QByteArray logo = {};

    bool operator==(const ActivityView&) const = default;
};

/// With their mark as it reads by itself. rosterOf() reads it beside the others.
Participant participantOf(const Person& person, const Activity& activity);
Roster rosterOf(const Class& whole, const Activity& activity);

ActivityView viewOf(const Class& whole, ActivityId activity = ActivityId::None);
/// The same, for a caller who knows that the roster of an earlier view still holds.
ActivityView viewOf(const Class& whole, ActivityId activity, Roster roster);

/// The views of the day's activities but its breaks, in their order, each without its `agendaRounds`.
std::vector<ActivityView> viewsOfDay(const Class& whole);
/// Gives one of those the rounds that the others have now.
void shareRounds(std::vector<ActivityView>& day, int own);

/// The current teams as they are attended, which is how the history records them.
Plan planAsUsed(const ActivityView& data);

/// Whether the history holds the current teams as they are now.
bool isRemembered(const ActivityView& data);

/// The rounds that the current plan should not repeat, oldest first: those of all other plans, if the history is on,
/// and then those of the agenda.
std::vector<Split> pastRounds(const ActivityView& data);

} // namespace fairteams
