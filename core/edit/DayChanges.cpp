#include "core/edit/DayChanges.h"

#include "core/edit/PersonEdits.h"
#include "core/plan/games/Fixtures.h"

#include <algorithm>

namespace fairteams {

namespace {

const Split& nextRound(const ActivityView& data)
{
    return *std::ranges::find(data.plan.rounds, false, &Split::played);
}

template <typename Items>
void moveToPosition(Items& items, int from, int to)
{
    if (from < count(items))
        std::rotate(items.begin() + from, items.begin() + from + 1, items.begin() + qMin(to + 1, count(items)));
}

/// Teams are known by their position, and only the last can go. So the one to close changes places first, in finished
/// rounds too, and all that belongs to a team goes with it.
void makeLast(ActivityView& data, int team, int last)
{
    QStringList names;
    for (int each = 0; each <= last; ++each)
        names += data.style.name(each);
    moveToPosition(names, team, last);
    moveToPosition(data.style.bibs, team, last);
    if (!data.style.rooms.isEmpty()) {
        data.style.rooms.resize(qMax(count(data.style.rooms), last + 1));
        moveToPosition(data.style.rooms, team, last);
    }
    for (int each = team; each <= last; ++each)
        data.style.setName(each, names[each]);
    for (Split& round : data.plan.rounds)
        moveToPosition(round.teams, team, last);
    std::erase_if(data.rules, [&](const Rule& rule) { return rule.kind == RuleKind::Pin && rule.team == team; });
    for (Rule& rule : data.rules)
        rule.team -= rule.kind == RuleKind::Pin && rule.team > team ? 1 : 0;
}

People leadersOf(const ActivityView& data, int team)
{
    People leaders = nextRound(data).teams[team];
    const RosterIndex index(data.roster);
    std::erase_if(leaders, [&](PersonId id) { return index.find(id) == nullptr || !index.find(id)->leader; });
    return leaders;
}

void setTeamCount(ActivityView& data, int teams)
{
    data.options.by = SplitBy::TeamCount;
    data.options.teamCount = teams;
    for (Split& round : data.plan.rounds) {
        if (!round.played)
            round.teams.resize(teams);
    }
}

/// Everyone who had a slip before and is not where it says has `moved`.
Replanned mend(ActivityView& data, const std::set<PersonId>& displaced, Random& random)
{
    Replanned mended = replanGently(data, random, {}, displaced);
    data.plan = mended.plan;
    std::set<PersonId> moved(mended.moved.begin(), mended.moved.end());
    moved.insert(displaced.begin(), displaced.end());
    std::erase_if(mended.walkIns, [&](PersonId id) { return displaced.contains(id); });
    mended.moved.clear();
    for (const Participant& person : data.roster.people) {
        if (!person.absent && moved.contains(person.id))
            mended.moved.push_back(person.id);
    }
    return mended;
}

} // namespace

int openTeams(const ActivityView& data)
{
    return hasGames(data.plan) || data.options.hasLimits() || std::ranges::all_of(data.plan.rounds, &Split::played)
               ? 0
               : count(nextRound(data).teams);
}

Replanned closeTeam(ActivityView& data, int team, Random& random)
{
    const int last = count(nextRound(data).teams) - 1;
    setLeader(data, data.options.hosts ? leadersOf(data, team) : People(), false);
    std::set<PersonId> guests;
    for (const Split& round : data.plan.rounds) {
        if (!round.played && team < count(round.teams))
            guests.insert(round.teams[team].begin(), round.teams[team].end());
    }
    makeLast(data, team, last);
    setTeamCount(data, last);
    return mend(data, guests, random);
}

Replanned openTeam(ActivityView& data, Random& random)
{
    setTeamCount(data, count(nextRound(data).teams) + 1);
    return mend(data, {}, random);
}

Replanned handOverTeam(ActivityView& data, int team, PersonId host, Random& random)
{
    People former = leadersOf(data, team);
    std::erase(former, host);
    std::set<PersonId> displaced{host};
    displaced.insert(former.begin(), former.end());
    for (Split& round : data.plan.rounds) {
        if (round.played || team >= count(round.teams))
            continue;
        if (!former.empty())
            round.move(former.front(), round.placeOf(host));
        round.move(host, team);
    }
    lockInTeam(data, People(displaced.begin(), displaced.end()), std::nullopt);
    setLeader(data, former, false);
    setLeader(data, {host}, true);
    return mend(data, displaced, random);
}

} // namespace fairteams
