#include "core/store/StoredGames.h"

#include "core/base/Limits.h"
#include "core/base/Tr.h"
#include "core/export/GameExports.h"
#include "core/store/DecodeParts.h"

#include <QJsonArray>
#include <QJsonObject>

namespace fairteams {

namespace {

constexpr int mostGamesInRound = limits::maxLeagueTeams * (limits::maxLeagueTeams - 1);

QStringList gameFormatWords()
{
    return {"none", "league", "matches"};
}

std::vector<int> decodeNumbers(const JsonField& json, int numbers, int least, int most)
{
    std::vector<int> values = json.integers(least, most, numbers);
    if (count(values) != numbers)
        json.fail(Tr::tr("There must be %1 numbers here.").arg(numbers));
    values.resize(numbers, least);
    return values;
}

Game decodeGame(const JsonField& json, int teams)
{
    json.allowKeys({u"slot", u"pitch", u"teams", u"referee", u"score"});
    const std::vector<int> sides = decodeNumbers(json["teams"], 2, 1, teams);
    Game game{sides[0] - 1, sides[1] - 1, json["slot"].integer(1, mostGamesInRound) - 1,
              json["pitch"].integer(1, limits::maxPitches) - 1};
    if (game.first == game.second)
        json["teams"].fail(Tr::tr("A team cannot play itself."));
    if (!json["referee"].isMissing())
        game.referee = json["referee"].integer(1, teams) - 1;
    if (!json["score"].isMissing()) {
        const std::vector<int> score = decodeNumbers(json["score"], 2, 0, limits::maxScore);
        game.score = GameScore{score[0], score[1]};
    }
    return game;
}

} // namespace

QJsonValue encodeGameOptions(const GameOptions& options)
{
    if (options == GameOptions())
        return QJsonValue::Undefined;
    return QJsonObject{{"format", gameFormatWords().at(static_cast<int>(options.format))},
                       {"pitches", options.pitches},
                       {"twice", options.twice},
                       {"minutes", options.minutes},
                       {"points", QJsonArray{options.points.win, options.points.draw, options.points.loss}},
                       {"showsPeopleTable", options.ranksPeopleOpenly}};
}

QJsonValue encodeGames(const Games& games)
{
    QJsonArray list;
    for (const Game& game : games)
        list += gameJson(game);
    return list.isEmpty() ? QJsonValue(QJsonValue::Undefined) : list;
}

GameOptions decodeGameOptions(const JsonField& json)
{
    json.allowKeys({u"format", u"pitches", u"twice", u"minutes", u"points", u"showsPeopleTable"});
    GameOptions options{.format = static_cast<GameFormat>(json["format"].choice(gameFormatWords()).value_or(0)),
                        .pitches = json["pitches"].integer(0, limits::maxPitches, 0),
                        .twice = json["twice"].flag(),
                        .minutes = json["minutes"].integer(0, limits::maxGameMinutes, 0),
                        .ranksPeopleOpenly = json["showsPeopleTable"].flag()};
    if (!json["points"].isMissing()) {
        const std::vector<int> points = decodeNumbers(json["points"], 3, 0, limits::maxPoints);
        options.points = {points[0], points[1], points[2]};
    }
    return options;
}

Games decodeGames(const JsonField& list, int teams)
{
    Games games = decodeEach(list, mostGamesInRound, [=](const JsonField& json) { return decodeGame(json, teams); });
    const auto when = [](const Game& game) { return std::pair(game.slot, game.pitch); };
    if (std::ranges::adjacent_find(games, std::greater_equal(), when) != games.end())
        list.fail(Tr::tr("Games are listed by slot and then by pitch, one on each."));
    return games;
}

} // namespace fairteams
