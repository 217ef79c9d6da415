#include "core/view/Handout.h"

#include "core/base/Names.h"
#include "core/base/Tr.h"
#include "core/cells/Numbers.h"
#include "core/model/ChoiceWords.h"
#include "core/objective/Judge.h"
#include "core/plan/games/Fixtures.h"
#include "core/view/CardContent.h"
#include "core/view/Headline.h"

#include "core/model/Inherit.h"
#include <algorithm>
#include <map>
#include <unordered_map>

namespace fairteams {

namespace {

void addActivity(HandoutRound& round, const ActivityView& data)
{
    const auto addRoles = [&](std::vector<HandoutEntry>& members) {
        for (HandoutEntry& member : members) {
            member.details = dotted({data.activity.wordsFor(member.id, member.leader), member.details});
            member.hasLeaderWord = member.leader && !data.activity.leaderWord.isEmpty();
        }
    };
    round.activity = data.activity.name;
    round.question = data.activity.question;
    round.room = data.activity.room;
    round.leaderWord = data.activity.leaderWord;
    if (round.leaderWord.isEmpty())
        round.leaderWord = data.options.hosts ? Tr::tr("Host") : Tr::tr("Leader");
    addRoles(round.bench);
    addRoles(round.notPlaying);
    for (int team = 0; team < count(round.teams); ++team) {
        round.teams[team].room = data.activity.roomOf(data.teams.at(team));
        round.teams[team].question = data.activity.questionOf(data.teams.at(team));
        addRoles(round.teams[team].members);
    }
}

std::vector<HandoutGoal> handoutGoals(const Verdict& verdict, const Roster& roster)
{
    std::vector<HandoutGoal> goals;
    for (const GoalStanding& each : verdict.goals)
        goals.push_back({choiceWords<GoalKind>().at(static_cast<int>(each.goal.kind)), each.column, each.cost,
                         each.best, each.byRank});
    if (const std::optional<LevelStanding>& level = verdict.similar) {
        goals.insert(std::ranges::find(goals, QStringLiteral("even"), &HandoutGoal::word),
                     {QStringLiteral("similar"), roster.ratingName, level->sum.toDouble(), level->best});
    }
    return goals;
}

HandoutRound handoutRound(const ActivityView& data, const Split& split, const RosterIndex& index, Audience audience)
{
    HandoutRound round{{}, handoutEntries(split.bench, index, audience)};
    round.notPlaying = handoutEntries(notPlaying(split, data.roster), index, audience);
    if (!split.played)
        round.unplaced = handoutEntries(unplaced(split, data.roster), index, audience);
    for (int team = 0; team < count(split.teams); ++team) {
        round.teams.push_back(
            {data.teams.name(team), data.teams.bib(team), handoutEntries(split.teams[team], index, audience)});
    }
    addActivity(round, data);
    if (audience == Audience::Pupils)
        return round;
    const Verdict verdict = judge(problemOfAnyRound(data), split);
    round.goals = handoutGoals(verdict, data.roster);
    round.comparedBy = verdict.balance;
    round.possibleSpread = verdict.possibleSpread;
    if (!verdict.spread)
        return round;
    const Strengths strengths(data.roster, data.options.unrated);
    round.spread = verdict.spread;
    round.provenBest = verdict.best;
    round.balance = balanceSentences(verdict, false);
    for (int team = 0; team < count(split.teams); ++team) {
        round.teams[team].total = verdict.teams[team].total;
        round.teams[team].average = verdict.teams[team].average;
        if (data.roster.markKind != MarkKind::Number || data.roster.lowerIsBetter)
            round.teams[team].figures = figuresText(verdict.teams[team], strengths);
    }
    return round;
}

} // namespace

QString Handout::roundName(int round) const
{
    return isAgenda() ? withTime(rounds[round].time, rounds[round].title)
                      : withTime(rounds[round].time, Tr::tr("Round %1").arg(round + 1));
}

QString titleOf(const Handout& handout)
{
    return handout.title.isEmpty() ? Tr::tr("Teams") : handout.title;
}

std::vector<HandoutEntry> handoutEntries(const People& people, const RosterIndex& index, Audience audience)
{
    std::map<std::tuple<bool, QString, PersonId>, HandoutEntry> ordered;
    for (const PersonId id : people) {
        const Participant& person = *index.find(id);
        ordered.emplace(std::tuple(!person.leader, sortKey(person.name), id),
                        HandoutEntry{id, index.nameOf(id), person.leader,
                                     audience == Audience::Pupils ? std::nullopt : person.rating, person.name,
                                     cellsText(person, index.shownColumns()), false, person.nameParts,
                                     audience == Audience::Pupils || !person.rating ? QString() : person.markText()});
    }
    std::vector<HandoutEntry> members;
    members.reserve(ordered.size());
    for (auto& [key, member] : ordered)
        members.push_back(std::move(member));
    return members;
}

Handout makeHandout(const ShownView& data)
{
    const Audience audience = data.audience();
    const RosterIndex index(data.roster);
    Handout handout{dotted({data.name, data.activity.name}), audience, {}, {}, {}, {}, data.logo};
    for (const Split& split : data.plan.rounds)
        handout.rounds.push_back(handoutRound(data, attending(split, index), index, audience));
    for (int round = 0; round < count(handout.rounds); ++round) {
        handout.rounds[round].games = data.plan.rounds[round].games;
        handout.rounds[round].time = data.activity.startOf(round);
        handout.rounds[round].end = data.activity.endOf(round);
    }
    if (HandoutGames games = handoutGames(data); !games.timetable.empty())
        handout.games = {std::move(games)};
    if (audience != Audience::Teacher)
        return handout;
    if (data.basis && data.options.basis)
        handout.rules += describe(data.options.basis->relation, data.basis->activity);
    for (const Rule& rule : data.rules) {
        if (rule.isInherited)
            continue;
        const QString text = describe(rule, index, data.teams);
        handout.rules += text.left(1).toUpper() + text.mid(1);
    }
    for (const Participant& person : data.roster.people) {
        if (person.attendance == Attendance::Absent)
            handout.absentees += index.nameOf(person.id);
    }
    std::ranges::sort(handout.absentees, {}, sortKey);
    return handout;
}

QString unplacedNotice(std::span<const HandoutRound> rounds)
{
    constexpr int mostNamed = 3;
    QStringList names;
    for (const HandoutRound& round : rounds)
        std::ranges::transform(round.unplaced, std::back_inserter(names), &HandoutEntry::name);
    names.removeDuplicates();
    if (names.isEmpty())
        return {};
    return Tr::tr("%1 are here but have no team yet.", nullptr, count(names)).arg(joinNames(names, mostNamed));
}

std::vector<Route> routesOf(const Handout& handout, Listed listed)
{
    std::map<std::pair<QString, PersonId>, Route> ordered;
    std::unordered_map<PersonId, Route*> byPerson;
    const auto add = [&](const std::vector<HandoutEntry>& members, int round, int place) {
        for (const HandoutEntry& member : members) {
            Route*& route = byPerson[member.id];
            if (route == nullptr) {
                route = &ordered[{sortKey(member.plainName), member.id}];
                *route = {member, std::vector(handout.rounds.size(), noPlace)};
            }
            route->places[round] = place;
        }
    };
    for (int round = 0; round < count(handout.rounds); ++round) {
        for (int team = 0; team < count(handout.rounds[round].teams); ++team)
            add(handout.rounds[round].teams[team].members, round, team);
        add(handout.rounds[round].bench, round, benchPlace);
        if (listed == Listed::EveryoneHere)
            add(handout.rounds[round].notPlaying, round, sidelinePlace);
    }
    std::vector<Route> routes;
    routes.reserve(ordered.size());
    for (auto& [key, route] : ordered)
        routes.push_back(std::move(route));
    return routes;
}

} // namespace fairteams
