#include "core/edit/ActivityEdits.h"

#include "core/base/Limits.h"
#include "core/base/Names.h"
#include "core/base/Tr.h"

#include <algorithm>
#include <functional>

namespace fairteams {

namespace {

auto placeOf(Class& whole, ActivityId id)
{
    return whole.activities.begin() + (&whole.activity(id) - whole.activities.data());
}

QString freeActivityName(const Class& whole, const std::function<QString(int)>& numbered, int number)
{
    while (activityCalled(whole, numbered(number)))
        ++number;
    return numbered(number);
}

QString numberedActivityName(const Class& whole, int number)
{
    return freeActivityName(
        whole, [](int each) { return Tr::tr("Activity %1").arg(each); }, number);
}

void nameIfUnnamed(Class& whole, ActivityId id)
{
    if (whole.activity(id).info.name.isEmpty())
        whole.activity(id).info.name = numberedActivityName(whole, 1);
}

} // namespace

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
    for (const Activity& activity : whole.activities)
        fresh.info.id = std::max(fresh.info.id, ActivityId{static_cast<int>(activity.info.id) + 1});
    fresh.info.name = numberedActivityName(whole, count(whole.activities) + 1);
    whole.activities.push_back(fresh);
    if (const Result<Done> named = name.isEmpty() ? Done() : renameActivity(whole, fresh.info.id, name); !named) {
        whole.activities.pop_back();
        return named.problems();
    }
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
        fresh.style.bibs = model.style.bibs;
    }
    return added;
}

Result<ActivityId> duplicateActivity(Class& whole, ActivityId original)
{
    nameIfUnnamed(whole, original);
    Activity copy = whole.activity(original);
    const QString stem = copy.info.name.left(limits::maxNameLength - 4);
    Result<ActivityId> added = addActivity(
        whole, freeActivityName(
                   whole, [&](int number) { return QStringLiteral("%1 (%2)").arg(stem, QString::number(number)); }, 2));
    if (!added)
        return added;
    copy.info.id = *added;
    copy.info.name = whole.activities.back().info.name;
    copy.info.kept = false;
    copy.plan = {};
    whole.activities.pop_back();
    whole.activities.insert(placeOf(whole, original) + 1, std::move(copy));
    for (Rule rule : Rules(whole.rules)) {
        if (std::exchange(rule.activity, *added) == original)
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

QString asQuestion(const QString& typed)
{
    return tidied(typed).left(limits::maxQuestionLength);
}

void setQuestion(ActivityInfo& activity, int team, const QString& typed)
{
    QStringList& own = activity.tableQuestions;
    own.resize(std::max(count(own), team + 1));
    (team < 0 ? activity.question : own[team]) = asQuestion(typed);
    while (!own.isEmpty() && own.last().isEmpty())
        own.removeLast();
}

void moveActivity(Class& whole, int from, int to)
{
    Activity moved = std::move(whole.activities[from]);
    whole.activities.erase(whole.activities.begin() + from);
    whole.activities.insert(whole.activities.begin() + to, std::move(moved));
}

void deleteActivity(Class& whole, ActivityId activity)
{
    if (whole.activities.size() < 2)
        return;
    whole.activities.erase(placeOf(whole, activity));
    std::erase_if(whole.rules, [&](const Rule& rule) { return rule.activity == activity; });
    whole.hasAgenda = whole.hasAgenda && whole.activities.size() > 1;
}

void leaveAfter(Class& whole, ActivityId activity, const People& people)
{
    bool later = false;
    for (const Activity* each : whole.agendaOrder()) {
        if (later)
            whole.activity(each->info.id).away.insert(people.begin(), people.end());
        later = later || each->info.id == activity;
    }
}

void startNewYear(Class& whole)
{
    for (Person& member : whole.members)
        member.attendance = Attendance::Here;
    for (Activity& activity : whole.activities) {
        activity.info.kept = false;
        activity.away.clear();
        activity.plan = {};
    }
    std::erase_if(whole.rules, [](const Rule& rule) { return rule.kind == RuleKind::Pin; });
    whole.history.draws.clear();
    whole.attendanceDate = {};
}

} // namespace fairteams
