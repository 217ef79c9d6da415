#pragma once

#include "core/edit/ActivityEdits.h"
#include "core/edit/Attendance.h"
#include "core/edit/HistoryEdits.h"
#include "core/plan/day/PlanAgenda.h"
#include "tests/support/Views.h"
#include "tests/support/Workshop.h"

namespace fairteams::testing {

/// The new activity is the last.
inline Activity& addSession(Class& whole, const QString& name, int teams, int rounds = 1)
{
    Activity& activity = whole.activity(*addActivity(whole, name));
    activity.options.teamCount = teams;
    activity.options.rounds = rounds;
    return activity;
}

/// Pairs, trios, and three rounds at eight tables.
inline Class dayOf48()
{
    Class whole = asClass(workshop(48, 2, 1));
    addSession(whole, "Pairs", 24);
    addSession(whole, "Trios", 16);
    addSession(whole, "Tables", 8, 3);
    return whole;
}

/// Five activities of eleven teams. Each has its own absentees, pairs kept apart and pairs kept together, and every
/// other one mixes a column.
inline Class dayOf115(int seed)
{
    Random random = Random::seeded(seed);
    DrawRequest people = workshop(115, 2, 1);
    addMixedColumn(people, "Site", 3);
    Class whole = asClass(people);
    for (int session = 0; session < 5; ++session) {
        Activity& activity = addSession(whole, QStringLiteral("Session %1").arg(session + 1), 11);
        People order = unplaced({}, people.roster);
        random.shuffle(order);
        activity.away.insert(order.end() - 3 * std::ptrdiff_t{session}, order.end());
        activity.options.goals = session % 2 == 0 ? people.options.goals : decltype(people.options.goals)();
        for (int first = 0; first < 16; first += 2) {
            whole.rules.push_back(makeRule(first < 4 ? RuleKind::Together : RuleKind::Apart,
                                           {order[first], order[first + 1]}, people.roster));
            whole.rules.back().activity = activity.info.id;
        }
    }
    return whole;
}

inline Class plannedWithSeed(const Class& whole, int seed)
{
    Random random = Random::seeded(seed);
    Progress progress;
    Class planned = whole;
    adoptAgenda(planned, *planAgenda(whole, false, random, progress));
    return planned;
}

/// Each named activity drawn in its turn, with the earlier ones in the history.
inline Class drawnInTurn(Class whole, int seed)
{
    whole.history.on = true;
    for (const Activity* activity : whole.agendaOrder()) {
        const ActivityId id = activity->info.id;
        adoptDraw(whole, id, *drawSeeded(requestFor(viewOf(whole, id), false, false), seed));
        remember(whole, pastDrawOf(viewOf(whole, id), QDate(2026, 11, 2)));
    }
    return whole;
}

/// The meetings of the day that are not a pair's first, counted in the plainest way.
inline int repeatsOfDay(const Class& whole)
{
    Plan day;
    for (const Activity& activity : whole.activities)
        std::ranges::copy(planOf(activity).rounds, std::back_inserter(day.rounds));
    int repeats = 0;
    for (const auto& [pair, meetings] : meetingsOf(day))
        repeats += meetings - 1;
    return repeats;
}

/// Every named activity seats all who attend it, and keeps its rules.
inline bool isWholeDay(const Class& whole)
{
    return std::ranges::all_of(whole.agendaOrder(), [&](const Activity* activity) {
        return isWhole(planOf(*activity), DrawRequest{viewOf(whole, activity->info.id), {}, false});
    });
}

} // namespace fairteams::testing
