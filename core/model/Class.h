#pragma once

#include "core/model/Activity.h"
#include "core/model/History.h"
#include "core/model/Paperwork.h"
#include <QByteArray>
#include <algorithm>

namespace fairteams {

/// All that a class file holds, and the only thing that an edit changes.
struct Class {
    QString name;
    std::vector<Person> people;
    std::vector<Column> columns;
    Rules rules;
    std::vector<Activity> activities = {Activity()}; ///< At least one.
    History history;
    QDate attendanceDate;   ///< The day on which absences were last marked; null if never.
    bool hasAgenda = false; ///< The day also holds the named activities that have no time, as one of 1.1 does.
    QByteArray logo = {};   ///< A PNG within the limits, or empty.
    int nextPersonId = 1;
    int nextColumnId = 1;
    int nextActivityId = 2;
    int nextTeamId = 1;
    int nextPlanId = 1;
    std::vector<SourceColumn> source = {}; ///< In the order of the spreadsheet.
    Paperwork paper = {};

    /// An id that no activity has stands for the one without a name, or else the first that is no break.
    const Activity& activity(ActivityId id) const;
    Activity& activity(ActivityId id);
    bool hasActivity(ActivityId id) const { return activity(id).info.id == id; }
    /// The named activities by time, and then in their own order. Those without a time come last.
    std::vector<const Activity*> agendaOrder() const;
    /// Those of them that are the day: they are planned, mended and handed out together.
    std::vector<const Activity*> dayOrder() const;
    bool isOnAgenda(ActivityId id) const;

    /// The activity's basis, the basis of that, and so on. It ends before any comes a second time.
    std::vector<ActivityId> basesOf(ActivityId id) const;
    /// All activities, each after the one that it is built on.
    std::vector<ActivityId> buildOrder() const;

    const Column* column(ColumnId id) const;
    Column* column(ColumnId id);
    /// Matches whatever the case.
    const Column* column(const QString& columnName) const;

    /// Searches the list.
    const Person* person(PersonId id) const;
    Person* person(PersonId id);

    bool operator==(const Class&) const = default;
};

/// What the class holds of a person for a column of that role, which may be nothing.
QString heldAs(SourceRole role, const Person& person);

/// Calls `visit` with each mention of a person in the rules, the wishes and the locks.
template <typename AnyClass, typename Visit>
void forEachMention(AnyClass& whole, Visit visit)
{
    for (auto& rule : whole.rules)
        std::ranges::for_each(rule.members, visit);
    for (auto& activity : whole.activities) {
        for (auto& wish : activity.options.wishes) {
            visit(wish.person);
            std::ranges::for_each(wish.friends, visit);
        }
        std::ranges::for_each(activity.locks, visit, &Lock::person);
    }
}

} // namespace fairteams
