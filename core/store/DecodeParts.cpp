#include "core/store/DecodeParts.h"

#include "core/base/Limits.h"
#include "core/base/Tr.h"
#include "core/store/StoredGames.h"

#include <unordered_set>

namespace fairteams {

namespace {

Mention decodeRuleMember(const JsonField& json)
{
    json.allowKeys({u"id", u"name"});
    return {PersonId{json["id"].integer(1, mostIds - 1, 0)}, json["name"].text()};
}

Wish decodeWish(const JsonField& json)
{
    json.allowKeys({u"person", u"friends"});
    return {decodeRuleMember(json["person"].required()), decodeEach(json["friends"], anyNumber, decodeRuleMember)};
}

Places decodePlaces(const JsonField& json)
{
    json.allowKeys({u"topic", u"least", u"most"});
    const int least = json["least"].integer(0, limits::maxPeople, 0);
    return {json["topic"].required().text(),
            {least, json["most"].integer(least, limits::maxPeople, limits::maxPeople)}};
}

GoalProof decodeGoalProof(const JsonField& json)
{
    json.allowKeys({u"proof", u"lines"});
    const Fingerprint print{json["proof"].text().toULongLong(nullptr, 16)};
    // Only a draw makes a fresh proof.
    return print <= Fingerprint::Fresh ? GoalProof() : GoalProof{print, json["lines"].text().toULongLong(nullptr, 16)};
}

std::vector<Bib> decodeBibs(const JsonField& list)
{
    if (list.isMissing())
        return allBibs();
    std::unordered_set<Bib> taken;
    return decodeEach(list, count(allBibs()), [&](const JsonField& word) {
        const Bib bib = decodeWord<Bib>(word.required()).value_or(Bib::Red);
        if (!taken.insert(bib).second)
            word.fail(Tr::tr("Two teams have the same colour."));
        return bib;
    });
}

/// Version 1 only says that there was a proof.
Fingerprint decodeProof(const JsonField& round)
{
    return round["provenBest"].flag() ? Fingerprint::Fresh
                                      : Fingerprint{round["proof"].text().toULongLong(nullptr, 16)};
}

Split decodeRound(const JsonField& json)
{
    json.allowKeys({u"teams", u"bench", u"provenBest", u"proof", u"played", u"games", u"goals"});
    std::unordered_set<int> placed;
    const auto decodeIds = [&](const JsonField& list) {
        People people;
        for (const int id : list.integers(1, mostIds - 1, anyNumber)) {
            if (!placed.insert(id).second)
                list.fail(Tr::tr("A person has two places in one round."));
            people.push_back(PersonId{id});
        }
        return people;
    };
    Split split{decodeEach(json["teams"], limits::maxTeams, decodeIds), decodeIds(json["bench"]), decodeProof(json),
                json["played"].flag()};
    if (split.teams.empty())
        json["teams"].fail(Tr::tr("A round has at least one team."));
    split.goalProof = decodeGoalProof(json["goals"]);
    split.games = decodeGames(json["games"], count(split.teams));
    return split;
}

PastDraw decodePastDraw(const JsonField& json)
{
    json.allowKeys({u"date", u"plan", u"rounds", u"teamNames", u"activity", u"leaders"});
    PastDraw draw{json["date"].date(), decodePlan(json), json["teamNames"].texts(limits::maxTeams),
                  json["activity"].text(), decodePeople(json["leaders"])};
    if (draw.plan.rounds.empty())
        json["rounds"].fail(Tr::tr("A past draw has at least one round."));
    return draw;
}

} // namespace

People decodePeople(const JsonField& list)
{
    People people;
    for (const int id : list.integers(1, mostIds - 1, anyNumber))
        people.push_back(PersonId{id});
    return people;
}

Rule decodeRule(const JsonField& json)
{
    json.allowKeys({u"kind", u"members", u"team", u"activity"});
    Rule rule{decodeWord<RuleKind>(json["kind"].required()).value_or(RuleKind::Together),
              decodeEach(json["members"].required(), anyNumber, decodeRuleMember)};
    rule.activity = ActivityId{json["activity"].integer(1, mostIds - 1, 0)};
    if (rule.kind != RuleKind::Pin)
        return rule;
    rule.team = json["team"].integer(1, limits::maxTeams) - 1;
    if (rule.members.size() != 1)
        json["members"].fail(Tr::tr("A lock holds exactly one person."));
    return rule;
}

SplitOptions decodeOptions(const JsonField& json)
{
    const SplitOptions usual;
    return {.by = decodeWord<SplitBy>(json["by"]).value_or(usual.by),
            .teamCount = json["teams"].integer(1, limits::maxPeople, usual.teamCount),
            .teamSize = json["size"].integer(1, limits::maxPeople, usual.teamSize),
            .leftover = decodeWord<Leftover>(json["leftover"]).value_or(usual.leftover),
            .ownSizes = json["sizes"].integers(1, anyNumber, anyNumber),
            .mode = decodeWord<Mode>(json["mode"]),
            .balance = decodeWord<Balance>(json["balance"]).value_or(usual.balance),
            .unrated = decodeWord<Unrated>(json["unrated"]).value_or(usual.unrated),
            .tolerance = json["tolerance"].rating(limits::maxRating * limits::maxPeople).value_or(usual.tolerance),
            .goals = {},
            .splitStrongest = json["splitStrongest"].flag(),
            .rounds = json["rounds"].integer(1, limits::maxRounds, usual.rounds),
            .hosts = json["hosts"].flag(),
            .stations = json["stations"].flag(),
            .leadersTakeTurns = json["leadersTakeTurns"].flag(),
            .games = decodeGameOptions(json["games"]),
            .capacities = json["capacities"].integers(1, anyNumber, anyNumber),
            .places = decodeEach(json["places"], anyNumber, decodePlaces),
            .wishes = decodeEach(json["wishes"], anyNumber, decodeWish)};
}

TeamStyle decodeStyle(const JsonField& json)
{
    json.allowKeys({u"naming", u"ownNames", u"renamed", u"bibs", u"rooms"});
    TeamStyle style{decodeWord<Naming>(json["naming"]).value_or(Naming::Numbered),
                    json["ownNames"].texts(anyNumber),
                    {},
                    decodeBibs(json["bibs"]),
                    json["rooms"].texts(limits::maxTeams)};
    for (const JsonField& entry : json["renamed"].items(limits::maxTeams)) {
        entry.allowKeys({u"team", u"name"});
        const int team = entry["team"].integer(1, limits::maxTeams) - 1;
        style.renamed[team] = entry["name"].text();
    }
    return style;
}

Plan decodePlan(const JsonField& json)
{
    return {decodeEach(json["rounds"], limits::maxRounds, decodeRound), PlanId{json["plan"].integer(1, mostIds - 1, 0)},
            json["topics"].texts(limits::maxTeams)};
}

History decodeHistory(const JsonField& json)
{
    json.allowKeys({u"on", u"draws"});
    return {json["on"].flag(), decodeEach(json["draws"], anyNumber, decodePastDraw)};
}

} // namespace fairteams
