#include "core/edit/DayChanges.h"

#include "core/edit/Moves.h"
#include "core/edit/PersonEdits.h"
#include "core/edit/PlanEdits.h"
#include "core/edit/TeamEdits.h"
#include "core/plan/games/Fixtures.h"
#include <algorithm>

namespace fairteams {
namespace {

const Split& nextRound(const ActivityView& data)
{
    return *std::ranges::find(data.plan.rounds, false, &Split::played);
}

People leadersOf(const ActivityView& data, int team)
{
    People leaders = nextRound(data).teams[team];
    const RosterIndex index(data.roster);
    std::erase_if(leaders, [&](PersonId id) { return index.find(id) == nullptr || !index.find(id)->leader; });
    return leaders;
}

void setTeamCount(Activity& activity, int teams)
{
    activity.options.by = SplitBy::TeamCount;
    activity.options.teamCount = teams;
}

/// Everyone who had a slip before and is not where it says has `moved`.
Replanned mend(Class& whole, ActivityId activity, const std::set<PersonId>& displaced, Random& random)
{
    const ActivityView view = viewOf(whole, activity);
    Replanned mended = replanGently(view, random, {}, displaced);
    adoptPlan(whole, activity, mended.plan);
    std::set<PersonId> moved(mended.moved.begin(), mended.moved.end());
    moved.insert(displaced.begin(), displaced.end());
    std::erase_if(mended.walkIns, [&](PersonId id) { return displaced.contains(id); });
    mended.moved.clear();
    for (const Participant& person : view.roster.people) {
        if (!person.isOut() && moved.contains(person.id))
            mended.moved.push_back(person.id);
    }
    return mended;
}

} // namespace

int openTeams(const ActivityView& data)
{
    if (hasGames(data.plan) || data.options.hasRequirements() || std::ranges::all_of(data.plan.rounds, &Split::played))
        return 0;
    return count(nextRound(data).teams);
}

Replanned closeTeam(Class& whole, ActivityId activity, int team, Random& random)
{
    const ActivityView view = viewOf(whole, activity);
    const int left = count(nextRound(view).teams) - 1;
    if (view.options.hosts)
        setLeader(whole, activity, leadersOf(view, team), false);
    Activity& own = whole.activity(activity);
    const TeamId closed = own.teams.all[team].id;
    std::set<PersonId> guests;
    for (ActivityRound& round : own.rounds) {
        if (round.played)
            continue;
        guests.insert(round.teams[closed].begin(), round.teams[closed].end());
        round.teams.erase(closed);
    }
    std::erase_if(own.locks, [&](const Lock& lock) { return lock.team == closed; });
    // It waits behind the open teams, with all that is its own, for finished rounds and in case it opens again.
    moveTeam(whole, activity, team, left);
    setTeamCount(own, left);
    return mend(whole, activity, guests, random);
}

Replanned openTeam(Class& whole, ActivityId activity, Random& random)
{
    const int added = count(nextRound(viewOf(whole, activity)).teams);
    Activity& own = whole.activity(activity);
    own.teams.growTo(added + 1, whole.nextTeamId);
    for (ActivityRound& round : own.rounds) {
        if (!round.played)
            round.teams.try_emplace(own.teams.all[added].id);
    }
    setTeamCount(own, added + 1);
    return mend(whole, activity, {}, random);
}

Replanned handOverTeam(Class& whole, ActivityId activity, int team, PersonId host, Random& random)
{
    const ActivityView view = viewOf(whole, activity);
    People former = leadersOf(view, team);
    std::erase(former, host);
    std::set<PersonId> displaced{host};
    displaced.insert(former.begin(), former.end());
    for (int round = 0; round < count(view.plan.rounds); ++round) {
        const Split& split = view.plan.rounds[round];
        if (split.played || team >= count(split.teams))
            continue;
        if (!former.empty())
            seat(whole.activity(activity), round, {former.front()}, split.placeOf(host));
        seat(whole.activity(activity), round, {host}, team);
    }
    lockInTeam(whole, activity, People(displaced.begin(), displaced.end()), std::nullopt);
    setLeader(whole, activity, former, false);
    setLeader(whole, activity, {host}, true);
    return mend(whole, activity, displaced, random);
}

} // namespace fairteams
