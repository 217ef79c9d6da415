#include "core/edit/Attendance.h"

#include "core/edit/PlanEdits.h"
#include "core/plan/repair/Newcomers.h"
#include "core/plan/repair/PlaceTheRest.h"
#include <algorithm>

namespace fairteams {
namespace {

void mark(Person& person, Activity& activity, Attendance attendance)
{
    // Being back in the class is not being back in an activity that they miss anyway.
    if (attendance == Attendance::Here && person.attendance == Attendance::Here)
        activity.away.erase(person.id);
    if (attendance == Attendance::Elsewhere)
        activity.away.insert(person.id);
    person.attendance = attendance == Attendance::Elsewhere ? Attendance::Here : attendance;
}

/// Gives these people, who have no place in a plan of one round, the best that keeps the rules. Gives those who got
/// one.
People seatWaiting(Class& whole, ActivityId activity, People people, Random random)
{
    if (people.empty())
        return {};
    const ActivityView view = viewOf(whole, activity);
    Plan plan = view.plan;
    Split& split = plan.rounds.front();
    split = seatLatecomers(problemFor(view, 0), split, people, random);
    adoptPlan(whole, activity, plan);
    std::erase_if(people, [&](PersonId id) { return split.placeOf(id) == noPlace; });
    return people;
}

} // namespace

People setAttendance(Class& whole, ActivityId activity, const People& people, Attendance attendance, QDate today,
                     Random random)
{
    const std::set<PersonId> chosen(people.begin(), people.end());
    Activity& own = whole.activity(activity);
    for (Person& person : whole.people) {
        if (chosen.contains(person.id))
            mark(person, own, attendance);
    }
    whole.attendanceDate = today;
    if (attendance != Attendance::Here || own.rounds.size() != 1 || own.rounds.front().played)
        return {};
    const ActivityView view = viewOf(whole, activity);
    if (!view.agendaRounds.empty())
        return {};
    People late = unplaced(view.plan.rounds.front(), view.roster);
    std::erase_if(late, [&](PersonId id) { return !chosen.contains(id); });
    return seatWaiting(whole, activity, late, std::move(random));
}

People seatNewcomers(Class& whole, ActivityId activity, Random& random)
{
    const Seated seated = placeTheRest(viewOf(whole, activity), random, {});
    if (!seated.people.empty())
        adoptPlan(whole, activity, seated.plan);
    return seated.people;
}

} // namespace fairteams
