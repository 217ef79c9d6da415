#include "core/model/Class.h"

#include <QHash>
#include <algorithm>
#include <unordered_set>

namespace fairteams {

namespace {

Attendance attendanceIn(const Activity& activity, const Person& member)
{
    return member.attendance == Attendance::Here && activity.away.contains(member.id) ? Attendance::Elsewhere
                                                                                      : member.attendance;
}

std::vector<Split> agendaRoundsBeside(const Class& whole, const Activity& own)
{
    std::vector<Split> rounds;
    for (const Activity* other : whole.isOnAgenda(own.info.id) ? whole.agendaOrder() : std::vector<const Activity*>()) {
        const auto recordsIt = [&](const PastDraw& past) { return records(past, other->plan); };
        if (other == &own || (whole.history.on && std::ranges::any_of(whole.history.draws, recordsIt)))
            continue;
        std::unordered_set<PersonId> missing;
        for (const Person& member : whole.members) {
            if (attendanceIn(*other, member) != Attendance::Here)
                missing.insert(member.id);
        }
        for (Split round : other->plan.rounds) {
            for (People& team : round.teams)
                std::erase_if(team, [&](PersonId id) { return !round.played && missing.contains(id); });
            rounds.push_back(std::move(round));
        }
    }
    return rounds;
}

Roster rosterOf(const Class& whole, const Activity& activity)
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
    for (const Person& member : whole.members) {
        Participant person{.id = member.id,
                           .name = member.name,
                           .leader = activity.leaders.contains(member.id),
                           .email = member.email,
                           .nameParts = member.nameParts};
        person.setAttendance(attendanceIn(activity, member));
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

/// Where each value makes a team, it names that team, if everyone may see it.
QStringList valuesOfTeams(const Activity& activity, const Roster& roster)
{
    const Goals& goals = activity.options.goals;
    if (std::ranges::count(goals, GoalKind::Same, &Goal::kind) != 1 || activity.plan.rounds.empty())
        return {};
    const Column* column = roster.column(std::ranges::find(goals, GoalKind::Same, &Goal::kind)->column);
    if (column == nullptr || !column->isShown() || column->isTag())
        return {};
    const RosterIndex index(roster);
    QStringList names;
    for (const People& team : activity.plan.rounds.front().teams) {
        QHash<QString, int> holders;
        QString commonest;
        for (const PersonId id : team) {
            const QString cell = index.find(id) != nullptr ? index.find(id)->cells.value(column->name) : QString();
            if (!cell.isEmpty() && ++holders[cell] > holders.value(commonest))
                commonest = cell;
        }
        names += names.contains(commonest) ? QString() : commonest;
    }
    return names;
}

} // namespace

const Activity& Class::activity(ActivityId id) const
{
    auto found = std::ranges::find_if(activities, [&](const Activity& each) { return each.info.id == id; });
    if (found == activities.end())
        found = std::ranges::find_if(activities, [](const Activity& each) { return each.info.name.isEmpty(); });
    return found == activities.end() ? activities.front() : *found;
}

Activity& Class::activity(ActivityId id)
{
    return const_cast<Activity&>(std::as_const(*this).activity(id));
}

std::vector<const Activity*> Class::agendaOrder() const
{
    std::vector<const Activity*> named;
    for (const Activity& each : activities) {
        if (!each.info.name.isEmpty())
            named.push_back(&each);
    }
    std::ranges::stable_sort(named, {}, [](const Activity* each) {
        return std::pair(each->info.time.isNull(), each->info.time.msecsSinceStartOfDay());
    });
    return named;
}

const Column* Class::column(ColumnId id) const
{
    const auto found = std::ranges::find(columns, id, &Column::id);
    return found == columns.end() ? nullptr : &*found;
}

Column* Class::column(ColumnId id)
{
    return const_cast<Column*>(std::as_const(*this).column(id));
}

ActivityView viewOf(const Class& whole, ActivityId activity)
{
    return viewOf(whole, activity, rosterOf(whole, whole.activity(activity)));
}

ActivityView viewOf(const Class& whole, ActivityId activity, Roster roster)
{
    const Activity& chosen = whole.activity(activity);
    TeamStyle style = chosen.style;
    style.topics = chosen.options.by == SplitBy::Values ? valuesOfTeams(chosen, roster) : chosen.plan.topics;
    return {whole.name,
            std::move(roster),
            rulesOf(whole.rules, chosen.info.id),
            chosen.options,
            std::move(style),
            chosen.plan,
            whole.history,
            whole.attendanceDate,
            chosen.info,
            agendaRoundsBeside(whole, chosen),
            whole.logo};
}

} // namespace fairteams
