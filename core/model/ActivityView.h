#pragma once

#include "core/model/Class.h"

namespace fairteams {

/// The teams that an activity is built on.
struct BasisTeams {
    QString activity;
    TeamList teams;
    Split split; ///< Without teams, until that activity has some.

    bool operator==(const BasisTeams&) const = default;
};

/// The pairs who are to meet in the day, and do so in its other activities.
struct DayMeetings {
    PersonPairs before = {};
    PersonPairs after = {};

    bool operator==(const DayMeetings&) const = default;
};

/// A class as one of its activities sees it: what planners, the judge and the screen read. It is made by viewOf(), and
/// nothing ever writes it back.
struct ActivityView {
    QString name;
    Roster roster;
    Rules rules; ///< Those that hold in the activity, a pin for each of its locks, and those that it inherits.
    SplitOptions options;
    TeamList teams;
    Plan plan;
    History history;
    QDate attendanceDate;
    ActivityInfo activity = {};
    /// On an agenda: the rounds of the other activities that the history does not hold, as they are attended.
    std::vector<Split> agendaRounds = {};
    QByteArray logo = {};
    std::optional<BasisTeams> basis = {};
    std::optional<DayMeetings> dayMeetings = {}; ///< On an agenda.

    bool operator==(const ActivityView&) const = default;
};

/// With their mark as it reads by itself. rosterOf() reads it beside the others.
Participant participantOf(const Person& person, const Activity& activity);
Roster rosterOf(const Class& whole, const Activity& activity);

ActivityView viewOf(const Class& whole, ActivityId activity = ActivityId::None);
/// The same, for a caller who knows that the roster of an earlier view still holds.
ActivityView viewOf(const Class& whole, ActivityId activity, Roster roster);

/// The views of a day's activities but its breaks, in their order, each without its `agendaRounds`.
std::vector<ActivityView> viewsOf(const Class& whole, const std::vector<const Activity*>& day);
/// Gives one of those the rounds that the others have now, and with them the teams that it is built on.
void shareRounds(std::vector<ActivityView>& day, int own);

/// The positions of those views, each after the one that it is built on.
std::vector<int> inBuildOrder(const std::vector<ActivityView>& day, const Class& whole);

/// The current teams as they are attended, which is how the history records them.
Plan planAsUsed(const ActivityView& data);

/// Whether the history holds the current teams as they are now.
bool isRemembered(const ActivityView& data);

/// The rounds that the current plan should not repeat, oldest first: those of all other plans, if the history is on,
/// and then those of the agenda.
std::vector<Split> pastRounds(const ActivityView& data);

} // namespace fairteams
