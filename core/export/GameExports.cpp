#include "core/export/GameExports.h"

#include "core/base/Tr.h"
#include "core/plan/games/Fixtures.h"

#include "core/model/ChoiceWords.h"
#include "core/plan/games/Groups.h"
#include <QJsonObject>

namespace fairteams {

namespace {

/// Those of StandingRow::figures().
QStringList figureKeys()
{
    return {"played", "won", "drawn", "lost", "difference", "points"};
}

QString fixtureLine(const HandoutGames& games, const FixtureSlot& slot, const Fixture& fixture)
{
    QString line = QStringLiteral("%1, %2 %3: %4 – %5")
                       .arg(slot.name, games.pitchWord(), QString::number(fixture.game.pitch + 1), fixture.first.name,
                            fixture.second.name);
    for (const QString& part : {fixture.stakes(), fixture.result()}) {
        if (!part.isEmpty())
            line += QStringLiteral(", ") + part;
    }
    return fixture.game.referee ? Tr::tr("%1 (referee: %2)").arg(line, fixture.referee) : line;
}

OutputTable circuitTable(const HandoutGames& games)
{
    OutputTable table{{QString("Round"), QString("Slot"), QString("Station"), QString("Team")}};
    for (int at = 0; const FixtureSlot& slot : games.timetable) {
        const int turn = at++ % count(games.options.stations);
        for (const Station& station : slot.stations) {
            for (const HandoutSide& team : station.teams)
                table.push_back({Rating::whole(slot.round + 1), Rating::whole(turn + 1), station.name, team.name});
        }
    }
    return table;
}

OutputRow fixtureRow(const Fixture& fixture)
{
    const Game& game = fixture.game;
    const auto goals = [&](int GameScore::*side) {
        return game.score ? OutputCell(Rating::whole((*game.score).*side)) : OutputCell(QString());
    };
    return {Rating::whole(fixture.round + 1),
            Rating::whole(game.slot + 1),
            Rating::whole(game.pitch + 1),
            fixture.first.name,
            fixture.second.name,
            goals(&GameScore::first),
            goals(&GameScore::second),
            fixture.referee,
            fixture.stakes()};
}

QJsonObject gameJson(const Game& game)
{
    QJsonObject json{
        {"slot", game.slot + 1}, {"pitch", game.pitch + 1}, {"teams", QJsonArray{game.first + 1, game.second + 1}}};
    if (game.referee)
        json["referee"] = *game.referee + 1;
    if (game.score)
        json["score"] = QJsonArray{game.score->first, game.score->second};
    if (game.group > 0)
        json["group"] = game.group;
    if (game.stage != Stage::Scheduled)
        json["stage"] = choiceWords<Stage>().at(static_cast<int>(game.stage));
    if (game.needsWinner())
        json["place"] = game.place;
    if (game.needsWinner() && game.winningSide())
        json["winner"] = game.winner() + 1;
    return json;
}

} // namespace

QStringList fixtureLines(const HandoutGames& games)
{
    QStringList lines;
    for (const FixtureSlot& slot : games.timetable) {
        for (const Fixture& fixture : slot.fixtures)
            lines += fixtureLine(games, slot, fixture);
        for (const Station& station : slot.stations) {
            if (!station.teams.empty())
                lines += QStringLiteral("%1, %2: %3").arg(slot.name, station.name, station.teamNames());
        }
    }
    return lines;
}

QStringList standingLines(const HandoutGames& games)
{
    if (!games.hasScores())
        return {};
    const QStringList headings = games.tableHeadings(true, games.hasExtraPoints());
    QStringList lines;
    for (const StandingRow& row : games.table) {
        QStringList figures = row.figureTexts(games.hasExtraPoints());
        for (int at = 0; at < count(figures); ++at)
            figures[at].prepend(headings[at + 1] + u' ');
        lines += QStringLiteral("%1. %2: %3").arg(row.rankText(), row.side.name, figures.join(u", "));
    }
    return lines;
}

OutputTable fixturesTable(const HandoutGames& games)
{
    if (games.isCircuit())
        return circuitTable(games);
    OutputTable table(1);
    for (const char* header :
         {"Round", "Slot", "Pitch", "Team", "Opponent", "Score", "Opponent score", "Referee", "Stage"})
        table.front().emplace_back(QString(header));
    for (const FixtureSlot& slot : games.timetable) {
        for (const Fixture& fixture : slot.fixtures)
            table.push_back(fixtureRow(fixture));
    }
    return table;
}

OutputTable standingsTable(const HandoutGames& games)
{
    OutputTable table{{QString("Rank"), QString(games.byPerson ? "Name" : "Team")}};
    for (const QString& key : figureKeys())
        table.front().emplace_back(key.left(1).toUpper() + key.mid(1));
    table.front().insert(table.front().end(), {QString("Extra points"), QString("Group")});
    for (const StandingRow& row : games.table) {
        table.push_back({Rating::whole(row.standing.rank), row.side.name});
        for (const int figure : row.figures())
            table.back().emplace_back(Rating::whole(figure));
        table.back().emplace_back(Rating::whole(row.standing.extraPoints));
        table.back().emplace_back(row.standing.group > 0 ? groupLetter(row.standing.group) : QString());
    }
    return table;
}

QJsonArray gamesJson(const Games& games)
{
    QJsonArray list;
    for (const Game& game : games)
        list += gameJson(game);
    return list;
}

QJsonArray standingsJson(const HandoutGames& games)
{
    const QStringList keys = figureKeys();
    QJsonArray list;
    for (const StandingRow& row : games.table) {
        QJsonObject json{{"rank", row.standing.rank}, {"name", row.side.name}};
        if (!games.byPerson)
            json["team"] = row.standing.entrant + 1;
        for (int at = 0; const int figure : row.figures())
            json[keys[at++]] = figure;
        if (row.standing.group > 0)
            json["group"] = row.standing.group;
        if (row.standing.extraPoints != 0)
            json["extraPoints"] = row.standing.extraPoints;
        list += json;
    }
    return list;
}

QJsonArray circuitJson(const QStringList& stations, int teams)
{
    QJsonArray visits;
    for (int turn = 0; turn < count(stations); ++turn) {
        for (int team = 0; team < teams; ++team) {
            visits += QJsonObject{{"slot", turn + 1},
                                  {"team", team + 1},
                                  {"station", stations[stationOf(team, teams, count(stations), turn)]}};
        }
    }
    return visits;
}

} // namespace fairteams
