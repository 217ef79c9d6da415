#include "core/model/WholeClass.h"

#include <algorithm>

namespace fairteams {

namespace {

Roster rosterOf(const WholeClass& whole, const Activity& activity)
{
    Roster roster;
    roster.nextId = whole.nextPersonId;
    std::unordered_map<ColumnId, QString> names;
    for (const Column& column : whole.columns) {
        names[column.id] = column.name;
        if (column.id == activity.rating)
            std::tie(roster.ratingName, roster.lowerIsBetter) = std::tie(column.name, column.lowerIsBetter);
        else
            roster.columns.push_back(column);
    }
    roster.people.reserve(whole.members.size());
    for (const Member& member : whole.members) {
        Person person{.id = member.id,
                      .name = member.name,
                      .leader = activity.leaders.contains(member.id),
                      .email = member.email};
        person.setAttendance(member.attendance);
        for (const auto& [column, text] : member.cells.asKeyValueRange()) {
            if (column != activity.rating)
                person.cells.insert(names[column], text);
            else if (const Result<Rating> rating = parseRating(text))
                person.rating = *rating;
            else
                person.unreadRating = text;
        }
        roster.people.push_back(std::move(person));
    }
    return roster;
}

} // namespace

const Activity& WholeClass::activity(ActivityId id) const
{
    const auto found = std::ranges::find(activities, id, &Activity::id);
    return found == activities.end() ? activities.front() : *found;
}

Activity& WholeClass::activity(ActivityId id)
{
    return const_cast<Activity&>(std::as_const(*this).activity(id));
}

const Column* WholeClass::column(ColumnId id) const
{
    const auto found = std::ranges::find(columns, id, &Column::id);
    return found == columns.end() ? nullptr : &*found;
}

Column* WholeClass::column(ColumnId id)
{
    return const_cast<Column*>(std::as_const(*this).column(id));
}

ClassData viewOf(const WholeClass& whole, ActivityId activity)
{
    return viewOf(whole, activity, rosterOf(whole, whole.activity(activity)));
}

ClassData viewOf(const WholeClass& whole, ActivityId activity, Roster roster)
{
    const Activity& chosen = whole.activity(activity);
    return {whole.name,     std::move(roster),   rulesOf(whole.rules, chosen.id),
            chosen.options, chosen.style,        chosen.plan,
            whole.history,  whole.attendanceDate};
}

} // namespace fairteams
