#include "ui/document/TeamEdits.h"

#include "core/model/Limits.h"
#include "core/model/Names.h"
#include "core/model/Tr.h"

#include <algorithm>
#include <set>

namespace fairteams {

namespace {

bool isPinOf(const Rule& rule, PersonId person)
{
    return rule.kind == RuleKind::Pin && rule.members.front().id == person;
}

void putInPlace(ClassData& data, int round, PersonId person, int place)
{
    data.plan.rounds[round].move(person, place);
    if (data.plan.rounds.size() > 1)
        return;
    if (place < 0)
        std::erase_if(data.rules, [&](const Rule& rule) { return isPinOf(rule, person); });
    for (Rule& rule : data.rules)
        rule.team = isPinOf(rule, person) ? place : rule.team;
}

} // namespace

void movePerson(Document& document, int round, PersonId person, int place)
{
    if (document.data().plan.rounds[round].placeOf(person) != place)
        document.edit(Tr::tr("Move a person"), [&](ClassData& data) { putInPlace(data, round, person, place); });
}

void swapPeople(Document& document, int round, PersonId first, PersonId second)
{
    const int firstPlace = document.data().plan.rounds[round].placeOf(first);
    const int secondPlace = document.data().plan.rounds[round].placeOf(second);
    if (firstPlace == secondPlace)
        return;
    document.edit(Tr::tr("Swap two people"), [&](ClassData& data) {
        putInPlace(data, round, first, secondPlace);
        putInPlace(data, round, second, firstPlace);
    });
}

void applyMoves(Document& document, int round, const std::vector<Move>& moves)
{
    document.edit(Tr::tr("Even out the teams"), [&](ClassData& data) {
        // Those who left lose their places, which others now fill.
        data.plan.rounds[round] = attending(data.plan.rounds[round], RosterIndex(data.roster));
        for (const Move& move : moves)
            putInPlace(data, round, move.person, move.to);
    });
}

void seatWaiting(Document& document)
{
    const People waiting = unplaced(document.data().plan.rounds.front(), document.data().roster);
    document.edit(Tr::tr("Add to the teams"), [&](ClassData& data) { seatInPlan(data, waiting, document.random()); });
    emit document.seated(waiting);
}

void seatInPlan(ClassData& data, const People& people, Random random)
{
    Split& split = data.plan.rounds.front();
    split = seatLatecomers({data.roster, data.rules, data.options, otherSplits(data, 0)}, split, people, random);
}

void useTeams(Document& document, QDate today)
{
    document.edit(Tr::tr("Use these teams"), [&](ClassData& data) { remember(data, today); });
}

void renameTeam(Document& document, int team, const QString& name)
{
    const QString tidy = tidied(name).left(limits::maxNameLength);
    if (tidy == document.data().style.name(team))
        return;
    document.edit(Tr::tr("Rename a team"), [&](ClassData& data) {
        data.style.renamed.remove(team);
        if (!tidy.isEmpty())
            data.style.renamed.insert(team, tidy);
    });
}

void setLocked(Document& document, int round, const People& people, bool locked)
{
    document.edit(locked ? Tr::tr("Lock") : Tr::tr("Unlock"), [&](ClassData& data) {
        const std::set<PersonId> chosen(people.begin(), people.end());
        std::erase_if(data.rules, [&](const Rule& rule) {
            return rule.kind == RuleKind::Pin && chosen.contains(rule.members.front().id);
        });
        for (const PersonId person : people) {
            if (const int team = data.plan.rounds[round].placeOf(person); locked && team >= 0)
                data.rules.push_back(makeRule(RuleKind::Pin, {person}, data.roster, team));
        }
    });
}

void setPlayed(Document& document, int round, bool played)
{
    document.edit(played ? Tr::tr("Mark as played") : Tr::tr("Mark as not played"), [&](ClassData& data) {
        const RosterIndex index(data.roster);
        for (int at = played ? 0 : round; at < (played ? round + 1 : count(data.plan.rounds)); ++at) {
            Split& split = data.plan.rounds[at];
            split = attending(split, index);
            split.played = played;
        }
    });
}

std::vector<Split> otherSplits(const ClassData& data, int round)
{
    std::vector<Split> splits = pastRounds(data);
    for (int at = 0; at < count(data.plan.rounds); ++at) {
        if (at != round)
            splits.push_back(data.plan.rounds[at]);
    }
    return splits;
}

} // namespace fairteams
