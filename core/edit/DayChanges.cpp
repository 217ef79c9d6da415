#include "core/edit/DayChanges.h"

#include "core/edit/Moves.h"
#include "core/edit/PersonEdits.h"
#include "core/edit/PlanEdits.h"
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

Replanned evenOutTeams(Class& whole, ActivityId activity, Random& random)
{
    const ActivityView view = viewOf(whole, activity);
    if (view.plan.rounds.size() > 1)
        return mend(whole, activity, {}, random);

    Replanned mended;
    const std::vector<Move> moves = mendSizes(problemFor(view, 0), view.plan.rounds.front());
    applyMoves(whole, activity, 0, moves);
    std::ranges::transform(moves, std::back_inserter(mended.moved), &Move::person);
    return mended;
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
