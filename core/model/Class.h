#pragma once

#include "core/model/ActivityView.h"

#include <set>

namespace fairteams {

/// A person as the class knows them. Their rating and whether they lead depend on the activity: see Person.
struct Person {
    PersonId id = PersonId::None;
    QString name = {};
    QString email = {};
    Attendance attendance = Attendance::Here;
    QMap<ColumnId, QString> cells = {}; ///< As typed; blank cells are left out.
    NameParts nameParts = {};

    bool operator==(const Person&) const = default;
};

/// One way to split the class.
struct Activity {
    ActivityInfo info = {};
    ColumnId rating = ColumnId::None;
    SplitOptions options = {};
    std::set<PersonId> leaders = {};
    std::set<PersonId> away = {}; ///< Absent from this activity, even when they are here.
    TeamStyle style = {};
    Plan plan = {};

    bool operator==(const Activity&) const = default;
};

/// All that a class file holds.
struct Class {
    QString name;
    std::vector<Person> members;
    std::vector<Column> columns;
    Rules rules;
    std::vector<Activity> activities = {Activity()}; ///< At least one.
    History history;
    QDate attendanceDate;
    int nextPersonId = 1;
    int nextColumnId = 1;
    bool hasAgenda = false; ///< The named activities are one day: they are planned, mended and handed out together.
    QByteArray logo = {};   ///< A PNG within the limits, or empty.

    /// An id that no activity has stands for the one without a name, or else the first.
    const Activity& activity(ActivityId id) const;
    Activity& activity(ActivityId id);

    /// The named activities by time, and then in their own order. Those without a time come last.
    std::vector<const Activity*> agendaOrder() const;
    bool isOnAgenda(ActivityId id) const { return hasAgenda && !activity(id).info.name.isEmpty(); }

    const Column* column(ColumnId id) const;
    Column* column(ColumnId id);

    bool operator==(const Class&) const = default;
};

/// The class as one activity sees it. Drawing, judging, showing and most edits work on this.
ActivityView viewOf(const Class& whole, ActivityId activity = ActivityId::None);

/// The same, for a caller who knows that the roster of an earlier view still holds.
ActivityView viewOf(const Class& whole, ActivityId activity, Roster roster);

} // namespace fairteams
