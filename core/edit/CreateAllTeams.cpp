#include "core/edit/CreateAllTeams.h"

#include "core/base/Names.h"
#include "core/base/Tr.h"
#include "core/edit/Outdated.h"
#include "core/edit/PlanEdits.h"
#include "core/edit/UpdateTeams.h"
#include "core/plan/day/PlanAgenda.h"
#include "core/plan/repair/Newcomers.h"
#include <algorithm>

namespace fairteams {

namespace {

ActivityState stateOf(const Class& whole, const ActivityView& view)
{
    const std::vector<Split>& rounds = view.plan.rounds;
    if (rounds.empty())
        return ActivityState::Missing;
    if (count(rounds) >= view.options.rounds && std::ranges::all_of(rounds, &Split::played))
        return ActivityState::Done;
    if (view.activity.kept)
        return ActivityState::Locked;
    const Outdated why = whyOutdated(whole, view, Reach::Activity);
    if (why.any() && needsNewDraw(view, why))
        return scoreCount(whole.activity(view.activity.id)) > 0 ? ActivityState::Locked : ActivityState::ToRedraw;
    const bool dayMissesSomeone = whole.isOnAgenda(view.activity.id) && attendanceChanged(view);
    return why.any() || dayMissesSomeone ? ActivityState::ToUpdate : ActivityState::Ready;
}

bool isToBeDrawn(ActivityState state)
{
    return state == ActivityState::Missing || state == ActivityState::ToRedraw;
}

std::optional<Note> noteOnWaiting(const ActivityView& view)
{
    const RosterIndex index(view.roster);
    QStringList names;
    for (const Split& round : view.plan.rounds) {
        if (!round.played)
            names += index.names(unplaced(round, view.roster));
    }
    if (names.isEmpty())
        return std::nullopt;
    names.removeDuplicates();
    return Note{NoteKind::AboutRules,
                Tr::tr("%1: The places and the rules leave no seat for %2. Add places or a team, or move them by hand.")
                    .arg(view.activity.name, joinNames(names, 8))};
}

} // namespace

std::map<ActivityId, ActivityState> activityStates(const Class& whole)
{
    std::map<ActivityId, ActivityState> states;
    for (const Activity* activity : whole.agendaOrder())
        states[activity->info.id] = ActivityState::Break;
    for (const ActivityView& view : viewsOf(whole, whole.agendaOrder()))
        states[view.activity.id] = stateOf(whole, view);
    for (const ActivityId id : whole.buildOrder()) {
        const std::optional<Basis>& basis = whole.activity(id).options.basis;
        if (!basis || !states.contains(id) || !states.contains(basis->activity) ||
            !isToBeDrawn(states[basis->activity]))
            continue;
        if (states[id] == ActivityState::Ready || states[id] == ActivityState::ToUpdate)
            states[id] = scoreCount(whole.activity(id)) > 0 ? ActivityState::Locked : ActivityState::ToRedraw;
    }
    return states;
}

Result<Notes> createAllTeams(Class& whole, bool mayBreakRules, Random& random, Progress& progress,
                             const std::set<PersonId>& needNewSlips)
{
    const std::map<ActivityId, ActivityState> states = activityStates(whole);
    std::set<ActivityId> stay;
    for (const auto& [id, state] : states) {
        if (!isToBeDrawn(state))
            stay.insert(id);
        // The update of one activity of the day may have served the others.
        if (state != ActivityState::ToUpdate || stateOf(whole, viewOf(whole, id)) != state)
            continue;
        if (const Result<Replanned> updated = updateTeams(whole, id, random, progress, needNewSlips); !updated)
            return Problem{QStringLiteral("%1: %2").arg(whole.activity(id).info.name, updated.problem().text)};
    }
    Notes notes;
    for (const auto& [id, state] : states) {
        if (state != ActivityState::ToUpdate)
            continue;
        if (const std::optional<Note> note = noteOnWaiting(viewOf(whole, id)))
            notes.push_back(*note);
    }
    if (stay.size() == states.size())
        return notes;
    const Result<PlannedAgenda> planned = planAgenda(whole, mayBreakRules, random, progress, stay);
    if (!planned)
        return planned.problems();
    for (const ActivityId id : whole.buildOrder()) {
        if (planned->draws.contains(id) && !stay.contains(id))
            adoptDraw(whole, id, planned->draws.at(id));
    }
    notes.insert(notes.end(), planned->notes.begin(), planned->notes.end());
    return notes;
}

} // namespace fairteams
