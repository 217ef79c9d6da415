#include "core/edit/Moves.h"

#include <algorithm>
#include <unordered_set>

namespace fairteams {
namespace {

void letPlay(Class& whole, Activity& activity, const People& people)
{
    const std::unordered_set<PersonId> chosen(people.begin(), people.end());
    for (Person& person : whole.people) {
        if (chosen.contains(person.id)) {
            person.attendance = Attendance::Here;
            activity.away.erase(person.id);
        }
    }
}

void seatWithLocks(Activity& activity, int round, const People& people, int place)
{
    seat(activity, round, people, place);
    if (activity.rounds.size() > 1)
        return;
    const std::unordered_set<PersonId> moved(people.begin(), people.end());
    const auto hasMoved = [&](const Lock& lock) { return moved.contains(lock.person.id); };
    if (place < 0)
        std::erase_if(activity.locks, hasMoved);
    for (Lock& lock : activity.locks) {
        if (hasMoved(lock))
            lock.team = activity.teams.all[place].id;
    }
}

void shedAbsentees(ActivityRound& round, const RosterIndex& index)
{
    const auto isAway = [&](PersonId id) { return round.played ? index.find(id) == nullptr : !index.isPresent(id); };
    for (auto& [team, people] : round.teams)
        std::erase_if(people, isAway);
    std::erase_if(round.bench, isAway);
}

void addLock(Class& whole, ActivityId activity, PersonId person, int team)
{
    Activity& own = whole.activity(activity);
    own.teams.growTo(team + 1, whole.nextTeamId);
    own.locks.push_back({{person, whole.person(person)->name}, own.teams.all[team].id});
}

} // namespace

void seat(Activity& activity, int round, const People& people, int place)
{
    ActivityRound& seats = activity.rounds[round];
    const ActivityRound before = seats;
    People nowhere;
    People* target = &nowhere;
    if (place == benchPlace)
        target = &seats.bench;
    else if (place >= 0)
        target = &seats.teams[activity.teams.all[place].id];

    std::unordered_set<PersonId> moving(people.begin(), people.end());
    for (const PersonId id : *target)
        moving.erase(id);
    const auto isMoving = [&](PersonId id) { return moving.contains(id); };
    for (auto& [team, seated] : seats.teams)
        std::erase_if(seated, isMoving);
    std::erase_if(seats.bench, isMoving);
    std::ranges::copy_if(people, std::back_inserter(*target), isMoving);
    if (seats != before)
        seats.forgetProofs();
}

void movePeople(Class& whole, ActivityId activity, int round, const People& people, int place)
{
    Activity& own = whole.activity(activity);
    const ActivityRound before = own.rounds[round];
    if (!before.played)
        letPlay(whole, own, people);
    seatWithLocks(own, round, people, place);
    if (own.rounds[round] != before)
        own.info.byHand = true;
}

void swapPeople(Class& whole, ActivityId activity, int round, PersonId first, PersonId second)
{
    Activity& own = whole.activity(activity);
    const Split split = planOf(own).rounds[round];
    // The place that is kept for someone who does not play is none to give away.
    const bool firstPlays = split.played || !participantOf(*whole.person(first), own).isOut();
    movePeople(whole, activity, round, {first}, split.placeOf(second));
    seatWithLocks(own, round, {second}, firstPlays ? split.placeOf(first) : noPlace);
}

void applyMoves(Class& whole, ActivityId activity, int round, const std::vector<Move>& moves)
{
    Activity& own = whole.activity(activity);
    shedAbsentees(own.rounds[round], RosterIndex(rosterOf(whole, own)));
    for (const Move& move : moves)
        seatWithLocks(own, round, {move.person}, move.to);
}

void setLocked(Class& whole, ActivityId activity, int round, const People& people, bool locked)
{
    lockInTeam(whole, activity, people, std::nullopt);
    if (!locked)
        return;
    const Split split = planOf(whole.activity(activity)).rounds[round];
    for (const PersonId id : people) {
        if (const int team = split.placeOf(id); team >= 0)
            addLock(whole, activity, id, team);
    }
}

void lockInTeam(Class& whole, ActivityId activity, const People& people, std::optional<int> team)
{
    const std::unordered_set<PersonId> chosen(people.begin(), people.end());
    std::erase_if(whole.activity(activity).locks, [&](const Lock& lock) { return chosen.contains(lock.person.id); });
    if (!team)
        return;
    for (const PersonId id : people)
        addLock(whole, activity, id, *team);
}

void setPlayed(Class& whole, ActivityId activity, int round, bool played)
{
    Activity& own = whole.activity(activity);
    const Roster roster = rosterOf(whole, own);
    const RosterIndex index(roster);
    const int first = played ? 0 : round;
    const int last = played ? round : count(own.rounds) - 1;
    for (int at = first; at <= last; ++at) {
        if (played && !own.rounds[at].played)
            shedAbsentees(own.rounds[at], index);
        own.rounds[at].played = played;
    }
}

} // namespace fairteams
