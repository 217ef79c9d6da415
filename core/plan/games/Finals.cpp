#include "core/plan/games/Finals.h"

#include <algorithm>
#include <map>

namespace fairteams {

namespace {

Games gamesOfStage(const Games& games, Stage stage)
{
    Games found;
    std::ranges::copy_if(games, std::back_inserter(found), [=](const Game& game) { return game.stage == stage; });
    return found;
}

bool allAreDecided(const Games& games)
{
    return std::ranges::all_of(games, [](const Game& game) { return !game.needsWinner() || game.winningSide(); });
}

Game finalsGame(int first, int second, Stage stage, int place)
{
    return {.first = first, .second = second, .stage = stage, .place = place};
}

/// In each four, the first meets the last, unless they come from one group and need not.
Games semiFinalsOf(std::vector<int> seeds, const std::vector<LeagueStanding>& table)
{
    const auto shareGroup = [&](int a, int b) {
        const auto groupOf = [&](int team) { return std::ranges::find(table, team, &LeagueStanding::entrant)->group; };
        return groupOf(seeds[a]) == groupOf(seeds[b]) ? 1 : 0;
    };
    Games games;
    for (int top = 0; top + 4 <= count(seeds); top += 4) {
        if (shareGroup(top, top + 3) + shareGroup(top + 1, top + 2) >
            shareGroup(top, top + 2) + shareGroup(top + 1, top + 3))
            std::swap(seeds[top + 2], seeds[top + 3]);
        games.push_back(finalsGame(seeds[top], seeds[top + 3], Stage::SemiFinal, top + 1));
        games.push_back(finalsGame(seeds[top + 1], seeds[top + 2], Stage::SemiFinal, top + 1));
    }
    return games;
}

/// The winners of two semi-finals meet, and so do the losers. Those who had none meet their neighbour.
Games placementOf(std::vector<int> seeds, Games semiFinals)
{
    std::ranges::stable_sort(semiFinals, {}, &Game::place);
    std::vector<int> order;
    for (int at = 0; at + 1 < count(semiFinals); at += 2) {
        const Game& one = semiFinals[at];
        const Game& other = semiFinals[at + 1];
        order.insert(order.end(), {one.winner(), other.winner(), one.loser(), other.loser()});
    }
    std::erase_if(seeds, [&](int team) { return std::ranges::count(order, team) > 0; });
    order.insert(order.end(), seeds.begin(), seeds.end());
    Games games;
    for (int at = 0; at + 1 < count(order); at += 2)
        games.push_back(finalsGame(order[at], order[at + 1], Stage::Placement, at + 1));
    return games;
}

} // namespace

std::vector<int> seedsOf(std::vector<LeagueStanding> table)
{
    std::map<int, int> seen;
    for (LeagueStanding& row : table)
        row.rank = ++seen[row.group];
    // Groups may differ in size, so their records compare by the game.
    std::ranges::stable_sort(table, {}, [](const LeagueStanding& row) {
        const double games = std::max(1, row.played());
        return std::tuple(row.rank, -row.points / games, -row.difference() / games, -row.scored / games);
    });
    std::vector<int> seeds;
    std::ranges::transform(table, std::back_inserter(seeds), &LeagueStanding::entrant);
    return seeds;
}

std::optional<Stage> nextFinalsStage(Stage last, int teams, bool semiFinals)
{
    if (last < Stage::PlayOff && teams % 2 == 1)
        return Stage::PlayOff;
    if (last < Stage::SemiFinal && semiFinals && teams >= 4)
        return Stage::SemiFinal;
    return last < Stage::Placement ? std::optional(Stage::Placement) : std::nullopt;
}

std::optional<Games> finalsGames(Stage stage, const std::vector<LeagueStanding>& table, const Games& earlier)
{
    std::vector<int> seeds = seedsOf(table);
    if (seeds.size() < 2 || !allAreDecided(earlier))
        return std::nullopt;
    if (stage == Stage::PlayOff)
        return Games{finalsGame(seeds[seeds.size() - 2], seeds.back(), stage, count(seeds) - 1)};
    for (const Game& playOff : gamesOfStage(earlier, Stage::PlayOff))
        std::erase(seeds, playOff.loser());
    return stage == Stage::SemiFinal ? semiFinalsOf(seeds, table)
                                     : placementOf(seeds, gamesOfStage(earlier, Stage::SemiFinal));
}

std::vector<LeagueStanding> withFinalPlaces(std::vector<LeagueStanding> table, const Games& games)
{
    const Games placement = gamesOfStage(games, Stage::Placement);
    if (std::ranges::none_of(placement, [](const Game& game) { return game.isFinal() && game.winningSide(); }))
        return table;
    std::map<int, int> places;
    for (const Game& game : placement) {
        // The teams of a game that the bell cut short share its place.
        places[game.winner()] = game.place;
        places[game.loser()] = game.place + (game.winningSide() ? 1 : 0);
    }
    for (LeagueStanding& row : table) {
        row.rank = places.contains(row.entrant) ? places[row.entrant] : count(table);
        row.group = 0;
    }
    std::ranges::stable_sort(table, {}, &LeagueStanding::rank);
    return table;
}

} // namespace fairteams
