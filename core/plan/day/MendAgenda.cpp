#include "core/plan/day/MendAgenda.h"

#include "core/edit/Attendance.h"

#include <algorithm>

namespace fairteams {

bool agendaIsOutdated(const Class& whole)
{
    return std::ranges::any_of(whole.agendaOrder(), [&](const Activity* activity) {
        return attendanceChanged(viewOf(whole, activity->info.id));
    });
}

Replanned mendProgramme(Class& whole, ActivityId activity, Random& random, const Progress& progress)
{
    std::vector<ActivityId> toMend;
    for (const Activity* each : whole.isOnAgenda(activity) ? whole.agendaOrder() : std::vector<const Activity*>()) {
        if (!each->info.kept)
            toMend.push_back(each->info.id);
    }
    if (!whole.isOnAgenda(activity))
        toMend = {activity};
    std::set<PersonId> noShows;
    std::set<PersonId> walkIns;
    std::set<PersonId> unseated;
    std::set<PersonId> changed;
    for (const ActivityId id : toMend) {
        Replanned mended = replanGently(viewOf(whole, id), random, progress, changed);
        whole.activity(id).plan = std::move(mended.plan);
        noShows.insert(mended.noShows.begin(), mended.noShows.end());
        unseated.insert(mended.unseated.begin(), mended.unseated.end());
        walkIns.insert(mended.walkIns.begin(), mended.walkIns.end());
        changed.insert(mended.walkIns.begin(), mended.walkIns.end());
        changed.insert(mended.moved.begin(), mended.moved.end());
    }
    Replanned all{whole.activity(activity).plan, {}, {}, {}};
    for (const Person& member : whole.members) {
        if (noShows.contains(member.id))
            all.noShows.push_back(member.id);
        if (unseated.contains(member.id))
            all.unseated.push_back(member.id);
        else if (changed.contains(member.id))
            (walkIns.contains(member.id) ? all.walkIns : all.moved).push_back(member.id);
    }
    return all;
}

} // namespace fairteams
