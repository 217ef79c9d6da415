#pragma once

#include "core/edit/ColumnEdits.h"
#include "core/edit/HistoryEdits.h"
#include "core/edit/Normalise.h"
#include "core/edit/PlanEdits.h"
#include "core/edit/people/ApplyImport.h"
#include "core/plan/meetings/Repeats.h"
#include "core/read/list/TypedList.h"
#include "core/view/Handout.h"

// Many tests describe a case as the view that a planner reads. These build one, and the class behind it.

namespace fairteams::testing {

/// The column of that name, which is added if need be.
inline ColumnId columnOf(Roster& roster, const QString& name)
{
    if (roster.column(name) == nullptr)
        roster.columns.push_back({name, ColumnKind::Text, ColumnId{count(roster.columns) + 1}});
    return roster.column(name)->id;
}

/// Appends someone under the id after that of the last.
inline PersonId enrol(Roster& roster, const ImportedRow& row)
{
    const int last = roster.people.empty() ? 0 : static_cast<int>(roster.people.back().id);
    Participant person{{PersonId{last + 1},
                        row.name,
                        row.email,
                        row.absent ? Attendance::Absent : Attendance::Here,
                        {},
                        row.nameParts},
                       row.rating,
                       row.unreadRating,
                       row.leader};
    for (const auto& [column, cell] : row.cells.asKeyValueRange())
        person.setCell(columnOf(roster, column), cell);
    return roster.people.emplace_back(std::move(person)).id;
}

inline QString cellIn(const Roster& roster, int person, const QString& column)
{
    return roster.column(column) == nullptr ? QString() : roster.people[person].cells.value(roster.column(column)->id);
}

inline Class typedClass(const QString& text)
{
    return classOf({readTypedList(text).table});
}

inline Roster typedRoster(const QString& text)
{
    return viewOf(typedClass(text)).roster;
}

/// The class whose only activity has this view.
inline Class asClass(const ActivityView& view)
{
    Class whole;
    whole.name = view.name;
    whole.logo = view.logo;
    whole.history = view.history;
    whole.attendanceDate = view.attendanceDate;
    whole.columns = view.roster.columns;
    for (const Column& column : whole.columns)
        whole.nextColumnId = std::max(whole.nextColumnId, static_cast<int>(column.id) + 1);
    for (const PastDraw& past : whole.history.draws)
        whole.nextPlanId = std::max(whole.nextPlanId, static_cast<int>(past.plan.id) + 1);

    Activity& activity = whole.activities.front();
    activity.info = view.activity;
    activity.options = view.options;
    activity.teams = view.teams;
    for (const Team& team : activity.teams.all)
        whole.nextTeamId = std::max(whole.nextTeamId, static_cast<int>(team.id) + 1);
    for (const Participant& participant : view.roster.people) {
        Person& person = whole.people.emplace_back(participant);
        person.cells.removeIf([&](const auto& cell) { return view.roster.column(cell.key()) == nullptr; });
        whole.nextPersonId = std::max(whole.nextPersonId, static_cast<int>(person.id) + 1);
        if (const QString rating = ratingCellOf(participant); !rating.isEmpty())
            person.setCell(ratingColumnFor(whole, activity.info.id), rating);
        if (participant.leader)
            activity.leaders.insert(person.id);
    }
    if (Column* rating = whole.column(activity.rating); rating != nullptr && !view.roster.ratingName.isEmpty()) {
        rating->name = view.roster.ratingName;
        rating->lowerIsBetter = view.roster.lowerIsBetter;
    }
    for (const Rule& rule : view.rules) {
        if (rule.kind != RuleKind::Pin) {
            whole.rules.push_back(rule);
            continue;
        }
        activity.teams.growTo(rule.team + 1, whole.nextTeamId);
        activity.locks.push_back({rule.members.front(), activity.teams.all[rule.team].id});
    }
    whole.nextPlanId = std::max(whole.nextPlanId, static_cast<int>(view.plan.id) + 1);
    adoptPlan(whole, activity.info.id, view.plan);
    normalise(whole, {});
    return whole;
}

/// The class after an edit, as the document makes it.
inline Class edited(const Class& whole, ActivityId activity, const std::function<void(Class&, ActivityId)>& change)
{
    Class next = whole;
    change(next, whole.activity(activity).info.id);
    normalise(next, whole);
    return next;
}

/// Puts a view through an edit of its class.
inline void editView(ActivityView& view, const std::function<void(Class&, ActivityId)>& change)
{
    view = viewOf(edited(asClass(view), ActivityId::None, change));
}

/// Adds the view's teams to its history. Teams that it does not hold yet are a new plan.
inline void remember(ActivityView& view, QDate today)
{
    editView(view, [&](Class& whole, ActivityId id) { remember(whole, pastDrawOf(viewOf(whole, id), today)); });
}

inline void setCells(Roster& roster, int person, const QMap<QString, QString>& cells)
{
    for (const auto& [column, cell] : cells.asKeyValueRange())
        roster.people[person].setCell(columnOf(roster, column), cell);
}

/// The team at a position, which is made if need be.
inline Team& teamAt(ActivityView& view, int position)
{
    int nextId = count(view.teams.all) + 1;
    view.teams.growTo(position + 1, nextId);
    return view.teams.all[position];
}

inline Handout makeHandout(const ActivityView& view, Audience audience)
{
    return makeHandout(ShownView(view, audience));
}

inline Repeats repeatsOf(const Plan& plan, const Roster& roster, const Rules& rules, const History& history = {})
{
    ActivityView view;
    view.plan = plan;
    view.roster = roster;
    view.rules = rules;
    view.history = history;
    return findRepeats(view, false);
}

} // namespace fairteams::testing
