#include "core/write/TeamTable.h"

#include "core/model/Tr.h"

namespace fairteams {

namespace {

QString placeName(const HandoutRound& round, int place)
{
    if (place == noPlace)
        return {};
    return place == benchPlace ? Tr::tr("Bench") : round.teams[place].name;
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
    const auto addTeam = [&](const QString& team, const std::vector<HandoutMember>& members, int round) {
        for (const HandoutMember& member : members) {
            addRow(team, member.plainName, member.rating ? OutputCell(*member.rating) : OutputCell(),
                   member.leader ? QStringLiteral("yes") : QString(), Rating::whole(round + 1));
        }
    };
    addRow(QStringLiteral("Team"), QStringLiteral("Name"), QStringLiteral("Rating"), QStringLiteral("Leader"),
           QStringLiteral("Round"));
    for (int round = 0; round < count(handout.rounds); ++round) {
        for (const HandoutTeam& team : handout.rounds[round].teams)
            addTeam(team.name, team.members, round);
        addTeam(QStringLiteral("Bench"), handout.rounds[round].bench, round);
    }
    return table;
}

OutputTable tableByPerson(const Handout& handout)
{
    OutputTable table{OutputRow{Tr::tr("Name")}};
    for (int round = 0; round < count(handout.rounds); ++round)
        table.front().emplace_back(Tr::tr("Round %1").arg(round + 1));
    for (const Route& route : routesOf(handout)) {
        OutputRow& row = table.emplace_back(OutputRow{route.person.plainName});
        for (int round = 0; round < count(handout.rounds); ++round)
            row.emplace_back(placeName(handout.rounds[round], route.places[round]));
    }
    return table;
}

} // namespace fairteams
