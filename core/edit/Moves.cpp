#include "core/edit/Moves.h"

#include "core/base/Limits.h"
#include "core/base/Names.h"
#include "core/edit/PersonEdits.h"

#include <algorithm>
#include <set>

namespace fairteams {

void movePerson(ActivityView& data, int round, PersonId person, int place)
{
    if (data.plan.rounds[round].placeOf(person) == place)
        return;
    data.plan.rounds[round].move(person, place);
    if (data.plan.rounds.size() > 1)
        return;
    const auto isOwnPin = [&](const Rule& rule) {
        return rule.kind == RuleKind::Pin && rule.members.front().id == person;
    };
    if (place < 0)
        std::erase_if(data.rules, isOwnPin);
    for (Rule& rule : data.rules)
        rule.team = isOwnPin(rule) ? place : rule.team;
}

void movePeople(ActivityView& data, int round, const People& people, int place)
{
    for (const PersonId person : people) {
        data.roster.find(person)->setAttendance(Attendance::Here);
        movePerson(data, round, person, place);
    }
}

void swapPeople(ActivityView& data, int round, PersonId first, PersonId second)
{
    const int firstPlace = data.plan.rounds[round].placeOf(first);
    const bool firstPlays = !data.roster.find(first)->absent;
    movePeople(data, round, {first}, data.plan.rounds[round].placeOf(second));
    movePerson(data, round, second, firstPlays ? firstPlace : noPlace);
}

void applyMoves(ActivityView& data, int round, const std::vector<Move>& moves)
{
    data.plan.rounds[round] = attending(data.plan.rounds[round], RosterIndex(data.roster));
    for (const Move& move : moves)
        movePerson(data, round, move.person, move.to);
}

void setLocked(ActivityView& data, int round, const People& people, bool locked)
{
    lockInTeam(data, people, std::nullopt);
    for (const PersonId person : people) {
        if (const int team = data.plan.rounds[round].placeOf(person); locked && team >= 0)
            data.rules.push_back(makeRule(RuleKind::Pin, {person}, data.roster, team));
    }
}

void setPlayed(ActivityView& data, int round, bool played)
{
    const RosterIndex index(data.roster);
    for (int at = played ? 0 : round; at < (played ? round + 1 : count(data.plan.rounds)); ++at) {
        Split& split = data.plan.rounds[at];
        split = attending(split, index);
        split.played = played;
    }
}

void renameTeam(ActivityView& data, int team, const QString& name)
{
    const QString tidy = tidied(name).left(limits::maxNameLength);
    if (tidy.isEmpty())
        data.style.renamed.remove(team);
    else if (tidy != data.style.name(team))
        data.style.renamed.insert(team, tidy);
}

} // namespace fairteams
