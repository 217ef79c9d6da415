#include "core/view/HandoutGames.h"

#include "core/base/Names.h"
#include "core/base/Tr.h"
#include "core/plan/games/Fixtures.h"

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
    const int mostNamed = countsByPerson(data.plan) ? 3 : 0;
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

QString slotName(const Plan& plan, int round, int slot)
{
    if (plan.rounds.size() == 1)
        return Tr::tr("Slot %1").arg(slot + 1);
    return plan.rounds[round].games.back().slot == 0 ? Tr::tr("Round %1").arg(round + 1)
                                                     : Tr::tr("Round %1, slot %2").arg(round + 1).arg(slot + 1);
}

void addSlotsOfRound(std::vector<FixtureSlot>& timetable, const ActivityView& data, int round, const RosterIndex& index)
{
    const Split split = attending(data.plan.rounds[round], index);
    const std::vector<HandoutSide> sides = sidesOf(data, split, index);
    for (int at = 0; at < count(split.games); ++at) {
        const Game& game = split.games[at];
        if (at == 0 || game.slot != split.games[at - 1].slot)
            timetable.push_back({slotName(data.plan, round, game.slot), {}, namesAToZ(split.bench, index)});
        timetable.back().fixtures.push_back({round, at, game, sides[game.first], sides[game.second],
                                             game.referee ? sides[*game.referee].name : QString()});
    }
}

std::vector<StandingRow> standingRowsOf(const ActivityView& data, const RosterIndex& index)
{
    const bool byPerson = countsByPerson(data.plan);
    std::vector<StandingRow> table;
    for (const LeagueStanding& row : standingsOf(data.plan, index, data.options.games.points)) {
        table.push_back({byPerson ? HandoutSide{index.nameOf(PersonId{row.entrant})}
                                  : HandoutSide{data.teams.name(row.entrant), data.teams.bib(row.entrant)},
                         row});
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

} // namespace

bool FixtureSlot::isOpen() const
{
    return std::ranges::any_of(fixtures, [](const Fixture& fixture) { return !fixture.game.score; });
}

std::vector<int> StandingRow::figures() const
{
    return {standing.played(), standing.won, standing.drawn, standing.lost, standing.difference(), standing.points};
}

QStringList StandingRow::figureTexts() const
{
    QStringList texts;
    for (const int figure : figures())
        texts += QString::number(figure).replace(u'-', u'−');
    if (constexpr int difference = 4; standing.difference() > 0)
        texts[difference].prepend(u'+');
    return texts;
}

bool HandoutGames::hasScores() const
{
    return anyGame(timetable, [](const Game& game) { return game.score.has_value(); });
}

bool HandoutGames::hasReferees() const
{
    return anyGame(timetable, [](const Game& game) { return game.referee.has_value(); });
}

QString HandoutGames::pitchWord() const
{
    return options.format == GameFormat::Matches ? Tr::tr("Court") : Tr::tr("Pitch");
}

QString HandoutGames::lengthText() const
{
    return options.minutes > 0 ? Tr::tr("Each game lasts %1 min.").arg(options.minutes) : QString();
}

QStringList HandoutGames::tableHeadings(bool inFull) const
{
    const QString name = byPerson ? Tr::tr("Name") : Tr::tr("Team");
    if (inFull) {
        return {name,           Tr::tr("Played"),     Tr::tr("Won"),   Tr::tr("Drawn"),
                Tr::tr("Lost"), Tr::tr("Difference"), Tr::tr("Points")};
    }
    return {name,           Tr::tr("P", "played"), Tr::tr("W", "won"), Tr::tr("D", "drawn"), Tr::tr("L", "lost"),
            Tr::tr("Diff"), Tr::tr("Pts")};
}

HandoutGames handoutGames(const ShownView& data)
{
    if (!hasGames(data.plan))
        return {};
    const RosterIndex index(data.roster);
    HandoutGames games{data.options.games, {}, countsByPerson(data.plan)};
    for (int round = 0; round < count(data.plan.rounds); ++round)
        addSlotsOfRound(games.timetable, data, round, index);
    if (!games.byPerson || data.audience() != Audience::Pupils || games.options.ranksPeopleOpenly)
        games.table = standingRowsOf(data, index);
    return games;
}

} // namespace fairteams
