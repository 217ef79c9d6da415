#include "core/edit/ActivityEdits.h"

#include "core/base/Limits.h"
#include "core/base/Names.h"
#include "core/base/Tr.h"

#include "core/edit/Moves.h"
#include "core/edit/PlanEdits.h"
#include <algorithm>
#include <functional>

namespace fairteams {

namespace {

auto placeOf(Class& whole, ActivityId id)
{
    return whole.activities.begin() + (&whole.activity(id) - whole.activities.data());
}

bool hasActivityCalled(const Class& whole, const QString& name)
{
    return static_cast<bool>(activityCalled(whole, name));
}

QString numberedActivityName(const Class& whole, int number)
{
    // Letters, since the number of a round follows the name.
    const auto numbered = [](int each) {
        return Tr::tr("Activity %1").arg(each <= 26 ? QString(QChar(u'A' + each - 1)) : QString::number(each));
    };
    return freeNumberedName(numbered, number, std::bind_front(hasActivityCalled, std::cref(whole)));
}

void giveNewIds(Activity& copy, int& nextTeamId)
{
    std::map<TeamId, TeamId> ids;
    for (Team& team : copy.teams.all) {
        ids[team.id] = TeamId{nextTeamId++};
        team.id = ids[team.id];
    }
    for (Lock& lock : copy.locks)
        lock.team = ids[lock.team];
}

} // namespace

void nameIfUnnamed(Class& whole, ActivityId activity)
{
    if (whole.activity(activity).info.name.isEmpty())
        whole.activity(activity).info.name = numberedActivityName(whole, 1);
}

Result<ActivityId> activityCalled(const Class& whole, const QString& name)
{
    QStringList names;
    for (const Activity* activity : whole.agendaOrder()) {
        if (activity->info.name.compare(tidied(name), Qt::CaseInsensitive) == 0)
            return activity->info.id;
        names += activity->info.name;
    }
    if (names.isEmpty())
        return Problem{Tr::tr("There is no activity “%1”. This class has none with a name.").arg(name)};
    return Problem{Tr::tr("There is no activity “%1”. This class has %2.").arg(name, joinNames(names))};
}

Result<ActivityId> addActivity(Class& whole, const QString& name)
{
    if (count(whole.activities) >= limits::maxActivities)
        return Problem{Tr::tr("A class holds at most %1 activities. Delete one first.").arg(limits::maxActivities)};
    Activity fresh;
    fresh.info.id = ActivityId{whole.nextActivityId};
    fresh.info.name = numberedActivityName(whole, count(whole.activities) + 1);
    whole.activities.push_back(fresh);
    if (const Result<Done> named = name.isEmpty() ? Done() : renameActivity(whole, fresh.info.id, name); !named) {
        whole.activities.pop_back();
        return named.problems();
    }
    ++whole.nextActivityId;
    return fresh.info.id;
}

Result<ActivityId> addActivityLike(Class& whole, ActivityId like)
{
    nameIfUnnamed(whole, like);
    Result<ActivityId> added = addActivity(whole);
    if (added) {
        const Activity& model = whole.activity(like);
        Activity& fresh = whole.activity(*added);
        fresh.rating = model.rating;
        fresh.options.unrated = model.options.unrated;
        fresh.teams.style.bibs = model.teams.style.bibs;
    }
    return added;
}

QTime endOfDay(const Class& whole)
{
    const std::vector<const Activity*> day = whole.dayOrder();
    return day.empty() ? QTime() : day.back()->info.endOf(day.back()->options.rounds - 1);
}

Result<ActivityId> addBreak(Class& whole)
{
    Result<ActivityId> added =
        addActivity(whole, freeName(Tr::tr("Break"), std::bind_front(hasActivityCalled, std::cref(whole))));
    if (added)
        whole.activity(*added).info.isBreak = true;
    return added;
}

Result<ActivityId> duplicateActivity(Class& whole, ActivityId original)
{
    nameIfUnnamed(whole, original);
    Activity copy = whole.activity(original);
    const QString stem = copy.info.name.left(limits::maxNameLength - 4);
    Result<ActivityId> added = addActivity(whole, freeName(stem, std::bind_front(hasActivityCalled, std::cref(whole))));
    if (!added)
        return added;
    copy.info.id = *added;
    copy.info.name = whole.activities.back().info.name;
    copy.info.kept = false;
    clearPlan(copy);
    giveNewIds(copy, whole.nextTeamId);
    whole.activities.pop_back();
    whole.activities.insert(placeOf(whole, original) + 1, std::move(copy));
    for (Rule rule : Rules(whole.rules)) {
        if (rule.activity != original)
            continue;
        rule.activity = *added;
        whole.rules.push_back(std::move(rule));
    }
    return added;
}

Result<Done> renameActivity(Class& whole, ActivityId activity, const QString& name)
{
    const QString tidy = tidied(name);
    if (tidy.isEmpty() || tidy.size() > limits::maxNameLength)
        return Problem{Tr::tr("An activity needs a name of at most %1 characters.").arg(limits::maxNameLength)};
    if (const Result<ActivityId> other = activityCalled(whole, tidy); other && *other != activity)
        return Problem{Tr::tr("Another activity is called “%1”. Choose a different name.").arg(tidy)};
    whole.activity(activity).info.name = tidy;
    return Done{};
}

bool areOrderedByHand(const Class& whole)
{
    return std::ranges::all_of(whole.activities,
                               [](const Activity& each) { return each.info.isBreak || each.info.time.isNull(); });
}

void moveActivity(Class& whole, int from, int to)
{
    moveItem(whole.activities, from, to);
}

void deleteActivity(Class& whole, ActivityId activity)
{
    const auto isOtherWithTeams = [=](const Activity& each) { return each.info.id != activity && !each.info.isBreak; };
    if (std::ranges::none_of(whole.activities, isOtherWithTeams))
        return;
    whole.activities.erase(placeOf(whole, activity));

    if (whole.activities.size() < 2)
        whole.hasAgenda = false;
}

void setActivityTime(Class& whole, ActivityId activity, QTime time)
{
    if (!time.isNull())
        nameIfUnnamed(whole, activity);
    whole.activity(activity).info.time = time;
}

void setDone(Class& whole, ActivityId activity, bool done)
{
    if (const int rounds = count(whole.activity(activity).rounds); rounds > 0)
        setPlayed(whole, activity, done ? rounds - 1 : 0, done);
}

void leaveAfter(Class& whole, ActivityId activity, const People& people)
{
    bool later = false;
    for (const Activity* each : whole.agendaOrder()) {
        if (later)
            whole.activity(each->info.id).away.insert(people.begin(), people.end());
        if (each->info.id == activity)
            later = true;
    }
}

void startNewYear(Class& whole)
{
    for (Person& person : whole.people)
        person.attendance = Attendance::Here;
    for (Activity& activity : whole.activities) {
        activity.info.kept = false;
        activity.away.clear();
        activity.locks.clear();
        clearPlan(activity);
    }

    whole.history.draws.clear();
    whole.attendanceDate = {};
}

} // namespace fairteams
