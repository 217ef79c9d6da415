#include "core/export/Json.h"

#include "core/export/GameExports.h"

#include "core/model/ChoiceWords.h"
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace fairteams {

namespace {

QJsonValue numberOrNull(const std::optional<Rating>& rating)
{
    return rating ? QJsonValue(rating->toDouble()) : QJsonValue();
}

QJsonObject personJson(const Participant& person, const std::vector<Column>& columns)
{
    QJsonObject cells;
    for (const Column& column : columns) {
        if (person.cells.contains(column.id))
            cells[column.name] = person.cells[column.id];
    }
    QJsonObject json{
        {"name", person.name}, {"skill", numberOrNull(person.rating)}, {"leader", person.leader}, {"columns", cells}};
    if (!person.email.isEmpty())
        json["email"] = person.email;
    if (person.isOut())
        json["absent"] = true;
    return json;
}

QJsonArray membersJson(const std::vector<HandoutEntry>& members, const RosterIndex& index, Audience audience)
{
    QJsonArray list;
    for (const HandoutEntry& member : members) {
        QJsonObject json{{"name", member.plainName}, {"leader", member.leader}};
        if (audience != Audience::Pupils) {
            json["index"] = index.position(member.id);
            json["skill"] = numberOrNull(member.rating);
        }
        list += json;
    }
    return list;
}

QJsonObject teamJson(const HandoutTeam& team, const RosterIndex& index, Audience audience)
{
    QJsonObject json{{"name", team.name}, {"members", membersJson(team.members, index, audience)}};
    if (!team.room.isEmpty())
        json["room"] = team.room;
    if (audience != Audience::Pupils) {
        json["total"] = team.total.value_or(Rating()).toDouble();
        json["average"] = team.average.value_or(Rating()).toDouble();
    }
    return json;
}

QJsonArray goalsJson(const std::vector<HandoutGoal>& goals)
{
    QJsonArray list;
    for (const HandoutGoal& goal : goals) {
        QJsonObject json{{"goal", goal.word},
                         {"column", goal.column.isEmpty() ? QJsonValue() : goal.column},
                         {"cost", goal.cost},
                         {"best", goal.best}};
        QJsonArray ranks;
        std::ranges::for_each(goal.byRank, [&](int people) { ranks += people; });
        if (!ranks.isEmpty())
            json["ranks"] = ranks;
        list += json;
    }
    return list;
}

QJsonObject roundJson(const HandoutRound& round, const RosterIndex& index, Audience audience)
{
    QJsonArray teams;
    for (const HandoutTeam& team : round.teams)
        teams += teamJson(team, index, audience);
    QJsonObject json{{"teams", teams}, {"bench", membersJson(round.bench, index, audience)}};
    if (!round.activity.isEmpty())
        json["activity"] = round.activity;
    if (!round.time.isNull())
        json["time"] = withTime(round.time, {});
    if (!round.end.isNull())
        json["end"] = withTime(round.end, {});
    if (audience != Audience::Pupils) {
        json["spread"] = numberOrNull(round.spread);
        json["balance"] = choiceWords<Balance>()[static_cast<int>(round.comparedBy)];
        json["best"] = round.provenBest;
        if (round.possibleSpread)
            json["possibleSpread"] = numberOrNull(round.possibleSpread);
        json["goals"] = goalsJson(round.goals);
    }
    return json;
}

/// A round without teams.
QJsonObject breakJson(const HandoutBreak& pause, const RosterIndex& index, Audience audience)
{
    HandoutRound round;
    round.activity = pause.name;
    round.time = pause.time;
    round.end = pause.end;
    QJsonObject json = roundJson(round, index, audience);
    if (!pause.room.isEmpty())
        json["room"] = pause.room;
    return json;
}

QByteArray jsonLine(const QJsonObject& json)
{
    return QJsonDocument(json).toJson(QJsonDocument::Compact) + '\n';
}

} // namespace

QByteArray rosterJson(const Roster& roster)
{
    QJsonArray people;
    for (const Participant& person : roster.people)
        people += personJson(person, roster.columns);
    return jsonLine({{"people", people}});
}

QByteArray teamsJson(const Handout& handout, const Roster& roster, qint64 repeats, const QStringList& notes)
{
    const RosterIndex index(roster);
    QJsonArray rounds;
    for (const HandoutRound& round : handout.rounds) {
        QJsonObject entry = roundJson(round, index, handout.audience);
        if (!round.games.empty())
            entry["games"] = gamesJson(round.games);
        rounds += entry;
    }
    QJsonObject json{{"repeats", repeats}};
    for (const HandoutGames& games : handout.games) {
        const int first = games.timetable.front().round;
        for (int round = first; games.isCircuit() && round <= games.timetable.back().round; ++round) {
            QJsonObject entry = rounds[round].toObject();
            entry["circuit"] = circuitJson(games.options.stations, count(handout.rounds[round].teams));
            rounds[round] = entry;
        }
        // On an agenda each activity has its own, in its first round.
        QJsonObject owner = handout.isAgenda() ? rounds[first].toObject() : json;
        if (!games.table.empty())
            owner["table"] = standingsJson(games);
        if (games.options.minutes > 0)
            owner["gameMinutes"] = games.options.minutes;
        if (handout.isAgenda())
            rounds[first] = owner;
        else
            json = owner;
    }
    for (int at = 0; const HandoutBreak& pause : handout.breaks)
        rounds.insert(pause.roundsBefore + at++, breakJson(pause, index, handout.audience));
    json["rounds"] = rounds;
    if (handout.audience != Audience::Pupils)
        json["notes"] = QJsonArray::fromStringList(notes);
    return jsonLine(json);
}

} // namespace fairteams
