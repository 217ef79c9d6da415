#include "core/export/TeamTable.h"

#include "core/base/Tr.h"

namespace fairteams {

namespace {

QString placeName(const HandoutRound& round, int place)
{
    if (place == noPlace)
        return {};
    return place == benchPlace ? Tr::tr("Bench") : round.teams[place].nameWithRoom();
}

} // namespace

OutputTable tableByTeam(const Handout& handout)
{
    OutputTable table;
    const auto addRow = [&](const QString& team, const QString& name, const OutputCell& rating, const QString& leader,
                            const OutputCell& round) {
        OutputRow& row = table.emplace_back(OutputRow{team, name});
        if (handout.audience != Audience::Pupils)
            row.push_back(rating);
        row.emplace_back(leader);
        if (handout.rounds.size() > 1)
            row.push_back(round);
    };
    const auto addAgendaCells = [&](const QString& activity, const QString& time, const QString& room) {
        if (handout.isAgenda())
            table.back().insert(table.back().end(), {activity, time, room});
    };
    const auto addTeam = [&](const HandoutTeam& team, int round) {
        for (const HandoutEntry& member : team.members) {
            addRow(team.name, member.plainName, member.rating ? OutputCell(*member.rating) : OutputCell(),
                   member.leader ? QStringLiteral("yes") : QString(), Rating::whole(round + 1));
            addAgendaCells(handout.rounds[round].title, withTime(handout.rounds[round].time, {}), team.room);
        }
    };
    addRow(QStringLiteral("Team"), QStringLiteral("Name"), QStringLiteral("Rating"), QStringLiteral("Leader"),
           QStringLiteral("Round"));
    addAgendaCells(QStringLiteral("Activity"), QStringLiteral("Time"), QStringLiteral("Room"));
    for (int round = 0; round < count(handout.rounds); ++round) {
        for (const HandoutTeam& team : handout.rounds[round].teams)
            addTeam(team, round);
        addTeam({QStringLiteral("Bench"), {}, handout.rounds[round].bench}, round);
        addTeam({{}, {}, handout.rounds[round].unplaced}, round);
    }
    return table;
}

OutputTable tableByPerson(const Handout& handout)
{
    OutputTable table{OutputRow{Tr::tr("Name")}};
    for (int round = 0; round < count(handout.rounds); ++round)
        table.front().emplace_back(handout.roundName(round));
    for (const Route& route : routesOf(handout)) {
        OutputRow& row = table.emplace_back(OutputRow{route.person.plainName});
        for (int round = 0; round < count(handout.rounds); ++round)
            row.emplace_back(placeName(handout.rounds[round], route.places[round]));
    }
    return table;
}

} // namespace fairteams
