#include "core/view/HandoutGames.h"

#include "core/base/Names.h"
#include "core/base/Tr.h"
#include "core/plan/games/Fixtures.h"

#include "core/plan/games/Finals.h"
#include "core/plan/games/FromTable.h"
#include "core/plan/games/Groups.h"
#include <algorithm>

namespace fairteams {

namespace {

QStringList namesAToZ(const People& people, const RosterIndex& index)
{
    QStringList names = index.names(people);
    std::ranges::sort(names, {}, sortKey);
    return names;
}

std::vector<HandoutSide> sidesOf(const ActivityView& data, const Split& split, const RosterIndex& index)
{
    // Nobody remembers their number among many pairs.
    constexpr int mostKnownByColour = 8;
    const int mostNamed = countsByPerson(data.plan) || count(split.teams) > mostKnownByColour ? 3 : 0;
    std::vector<HandoutSide> sides;
    for (int team = 0; team < count(split.teams); ++team) {
        const People& people = split.teams[team];
        if (!people.empty() && count(people) <= mostNamed)
            sides.push_back({namesAToZ(people, index).join(u" & ")});
        else
            sides.push_back({data.teams.name(team), data.teams.bib(team)});
    }
    return sides;
}

QString slotName(const Plan& plan, const std::vector<SlotOfRound>& timetable, int position, Stage stage)
{
    const SlotOfRound at = timetable[position];
    if (stage == Stage::PlayOff)
        return Tr::tr("Play-off");
    if (stage == Stage::SemiFinal)
        return Tr::tr("Semi-finals");
    if (stage == Stage::Placement)
        return position + 1 == count(timetable) ? Tr::tr("Finals") : Tr::tr("Games for places");
    if (plan.rounds.size() == 1 || plan.rounds.size() == timetable.size())
        return Tr::tr("Round %1").arg(position + 1);
    return Tr::tr("Round %1").arg(QStringLiteral("%1.%2").arg(at.round + 1).arg(at.slot + 1));
}

std::vector<Station> stationsIn(int turn, const QStringList& names, const std::vector<HandoutSide>& sides)
{
    std::vector<Station> stations;
    for (const QString& name : names)
        stations.push_back({name});
    for (int team = 0; team < count(sides); ++team)
        stations[stationOf(team, count(sides), count(names), turn)].teams.push_back(sides[team]);
    return stations;
}

std::vector<FixtureSlot> fixtureSlotsOf(const ActivityView& data, const std::vector<SlotOfRound>& timetable,
                                        const RosterIndex& index)
{
    std::vector<FixtureSlot> result;
    Split split;
    std::vector<HandoutSide> sides;
    int nextGame = 0;
    for (const auto& [round, turn] : timetable) {
        if (result.empty() || result.back().round != round) {
            split = attending(data.plan.rounds[round], index);
            sides = sidesOf(data, split, index);
            nextGame = 0;
        }
        FixtureSlot slot{{}, round, {}, {}, namesAToZ(split.bench, index)};
        if (data.options.games.format == GameFormat::Circuit)
            slot.stations = stationsIn(turn, data.options.games.stations, sides);
        for (; nextGame < count(split.games) && split.games[nextGame].slot == turn; ++nextGame) {
            const Game& game = split.games[nextGame];
            slot.fixtures.push_back({round, nextGame, game, sides[game.first], sides[game.second],
                                     game.referee ? sides[*game.referee].name : QString()});
        }
        const Stage stage = slot.fixtures.empty() ? Stage::Scheduled : slot.fixtures.front().game.stage;
        slot.name = slotName(data.plan, timetable, count(result), stage);
        result.push_back(std::move(slot));
    }
    return result;
}

QString finalText(const Games& games)
{
    const auto last = std::ranges::find_if(games, &Game::isFinal);
    if (last == games.end() || !last->score)
        return {};
    const auto [fewer, more] = std::minmax(last->score->first, last->score->second);
    return QStringLiteral("%1 %2").arg(Tr::tr("Final"), scoreText({more, fewer}));
}

std::vector<Winner> winnersOf(const ActivityView& data, const std::vector<StandingRow>& table, const RosterIndex& index)
{
    std::vector<Winner> winners;
    for (const StandingRow& row : table) {
        if (row.standing.rank > 1)
            continue;
        winners.push_back({row.side});
        winners.back().title = row.standing.group > 0 ? Tr::tr("Group %1").arg(groupLetter(row.standing.group))
                                                      : finalText(data.plan.rounds.front().games);
        if (!countsByPerson(data.plan))
            winners.back().members =
                namesAToZ(attending(data.plan.rounds.front(), index).teams[row.standing.entrant], index);
    }
    return winners;
}

std::vector<StandingRow> standingRowsOf(const ActivityView& data, const RosterIndex& index)
{
    const bool byPerson = countsByPerson(data.plan);
    const std::vector<HandoutSide> sides = sidesOf(data, attending(data.plan.rounds.front(), index), index);
    std::vector<StandingRow> table;
    for (const LeagueStanding& row : withFinalPlaces(standingsOf(data), data.plan.rounds.front().games)) {
        table.push_back({byPerson ? HandoutSide{index.nameOf(PersonId{row.entrant})} : sides[row.entrant], row});
    }
    // The order of the list may tell who is strong.
    if (byPerson)
        std::ranges::stable_sort(
            table, {}, [](const StandingRow& row) { return std::pair(row.standing.rank, sortKey(row.side.name)); });
    return table;
}

template <typename Test>
bool anyGame(const std::vector<FixtureSlot>& timetable, Test test)
{
    return std::ranges::any_of(
        timetable, [&](const FixtureSlot& slot) { return std::ranges::any_of(slot.fixtures, test, &Fixture::game); });
}

QString resultText(const std::vector<FixtureSlot>& timetable)
{
    int open = 0;
    for (const FixtureSlot& slot : timetable)
        open += static_cast<int>(
            std::ranges::count_if(slot.fixtures, [](const Fixture& each) { return !each.game.score; }));
    return open == 0 ? Tr::tr("Result") : Tr::tr("Result, with no score for %Ln game(s)", nullptr, open);
}

} // namespace

QString HandoutSide::nameWithBib() const
{
    const QString word = bibLabel(bib, name);
    return word.isEmpty() ? name : QStringLiteral("%1 (%2)").arg(name, word);
}

QString Station::teamNames() const
{
    QStringList names;
    std::ranges::transform(teams, std::back_inserter(names), &HandoutSide::name);
    return names.join(u", ");
}

QString Fixture::stakes() const
{
    if (game.stage == Stage::SemiFinal)
        return game.place == 1 ? Tr::tr("Semi-final")
                               : Tr::tr("For places %1 to %2").arg(game.place).arg(game.place + 3);
    if (game.stage == Stage::Placement)
        return game.place == 1 ? Tr::tr("Final") : Tr::tr("For place %1").arg(game.place);
    return game.group > 0 ? Tr::tr("Group %1").arg(groupLetter(game.group)) : QString();
}

QString Fixture::remark() const
{
    if (game.isDrawn() && game.wonDraw)
        return Tr::tr("%1 wins").arg(game.wonDraw == Side::First ? first.name : second.name);
    return game.referee ? Tr::tr("Referee: %1").arg(referee) : QString();
}

QString Fixture::result() const
{
    if (!game.score)
        return {};
    const QString score = scoreText(*game.score);
    if (!game.isDrawn() || !game.wonDraw)
        return score;
    return QStringLiteral("%1 (%2)").arg(score, remark());
}

std::vector<int> StandingRow::figures() const
{
    return {standing.played(), standing.won, standing.drawn, standing.lost, standing.difference(), standing.points};
}

QStringList StandingRow::figureTexts(bool withExtra) const
{
    QStringList texts;
    for (const int figure : figures())
        texts += QString::number(figure).replace(u'-', u'−');
    if (constexpr int difference = 4; standing.difference() > 0)
        texts[difference].prepend(u'+');
    if (withExtra)
        texts.insert(count(texts) - 1, QString::number(standing.extraPoints).replace(u'-', u'−'));
    return texts;
}

QString StandingRow::rankText() const
{
    return (standing.group > 0 ? groupLetter(standing.group) : QString()) + QString::number(standing.rank);
}

QString HandoutGames::nowText() const
{
    if (isOver())
        return isCircuit() ? Tr::tr("The circuit is over") : resultText(timetable);
    const auto isScheduled = [](const FixtureSlot& slot) {
        return slot.fixtures.empty() || slot.fixtures.front().game.stage == Stage::Scheduled;
    };
    const QString& name = timetable[now].name;
    if (!isScheduled(timetable[now]) || name != Tr::tr("Round %1").arg(now + 1))
        return name;
    return Tr::tr("Round %1 of %2").arg(now + 1).arg(std::ranges::count_if(timetable, isScheduled));
}

bool HandoutGames::hasExtraPoints() const
{
    return std::ranges::any_of(table, [](const StandingRow& row) { return row.standing.extraPoints != 0; });
}

bool HandoutGames::hasScores() const
{
    return anyGame(timetable, [](const Game& game) { return game.score.has_value(); });
}

bool HandoutGames::hasRemarks() const
{
    return anyGame(timetable, [](const Game& game) { return game.referee || game.group > 0 || game.needsWinner(); });
}

QString HandoutGames::pitchWord() const
{
    return options.format == GameFormat::Matches ? Tr::tr("Court") : Tr::tr("Pitch");
}

QString HandoutGames::lengthText() const
{
    if (isCircuit())
        return Tr::tr("%1 s of work, %2 s of rest.").arg(options.workSeconds).arg(options.restSeconds);
    return options.minutes > 0 ? Tr::tr("Each game lasts %1 min.").arg(options.minutes) : QString();
}

QStringList HandoutGames::tableHeadings(bool inFull, bool withExtra) const
{
    QStringList headings{byPerson ? Tr::tr("Name") : Tr::tr("Team")};
    if (inFull)
        headings += {Tr::tr("Played"), Tr::tr("Won"), Tr::tr("Drawn"), Tr::tr("Lost"), Tr::tr("Difference")};
    else
        headings +=
            {Tr::tr("P", "played"), Tr::tr("W", "won"), Tr::tr("D", "drawn"), Tr::tr("L", "lost"), Tr::tr("Diff")};
    if (withExtra)
        headings += inFull ? Tr::tr("Extra points") : Tr::tr("Extra");
    headings += inFull ? Tr::tr("Points") : Tr::tr("Pts");
    return headings;
}

HandoutGames handoutGames(const ShownView& data)
{
    const std::vector<SlotOfRound> timetable = timetableOf(data.plan, data.options.games);
    if (timetable.empty())
        return {data.options.games};
    const RosterIndex index(data.roster);
    HandoutGames games{data.options.games, fixtureSlotsOf(data, timetable, index), countsByPerson(data.plan),
                       standingRowsOf(data, index)};
    games.owner = data.activity.id;
    games.now = std::min(data.activity.gamesNow, count(games.timetable));
    games.goesOn = goesOnFromTable(data);
    if (games.isOver() && games.hasScores())
        games.winners = winnersOf(data, games.table, index);
    if (games.byPerson && data.audience() == Audience::Pupils && !games.options.ranksPeopleOpenly)
        games.table.clear();
    return games;
}

} // namespace fairteams
