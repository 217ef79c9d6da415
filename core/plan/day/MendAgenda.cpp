#include "core/plan/day/MendAgenda.h"

#include "core/plan/repair/Newcomers.h"
#include <algorithm>

namespace fairteams {

bool agendaIsOutdated(const Class& whole)
{
    return std::ranges::any_of(viewsOf(whole, whole.dayOrder()), attendanceChanged);
}

MendedProgramme mendProgramme(const Class& whole, ActivityId activity, Random& random, const Progress& progress,
                              const std::set<PersonId>& needNewSlips)
{
    const bool wholeDay = whole.isOnAgenda(activity);
    std::vector<ActivityView> views =
        wholeDay ? viewsOf(whole, whole.dayOrder()) : std::vector{viewOf(whole, activity)};
    MendedProgramme all;
    std::set<PersonId> walkIns;
    std::set<PersonId> unseated;
    std::set<PersonId> changed;
    for (const int at : inBuildOrder(views, whole)) {
        if (wholeDay && views[at].activity.kept)
            continue;
        if (wholeDay)
            shareRounds(views, at);
        std::set<PersonId> firstToMove = changed;
        firstToMove.insert(needNewSlips.begin(), needNewSlips.end());
        const Replanned mended = replanGently(views[at], random, progress, firstToMove);
        views[at].plan = mended.plan;
        all.plans[views[at].activity.id] = mended.plan;
        unseated.insert(mended.unseated.begin(), mended.unseated.end());
        walkIns.insert(mended.walkIns.begin(), mended.walkIns.end());
        changed.insert(mended.walkIns.begin(), mended.walkIns.end());
        changed.insert(mended.moved.begin(), mended.moved.end());
    }
    for (const Person& person : whole.people) {
        if (unseated.contains(person.id))
            all.people.unseated.push_back(person.id);
        else if (walkIns.contains(person.id))
            all.people.walkIns.push_back(person.id);
        else if (changed.contains(person.id))
            all.people.moved.push_back(person.id);
    }
    return all;
}

} // namespace fairteams
