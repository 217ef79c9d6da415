#include "core/plan/games/League.h"

#include "core/base/Problem.h"

#include <algorithm>
#include <map>
#include <utility>

namespace fairteams {

namespace {

using Slots = std::vector<Games>;

/// One team stays and the others turn on a circle. From one turn to the next a team moves by at most one game, so any
/// teams / 2 - 1 games in a row have no team in common, and neither have those of one turn.
Games evenLeagueOrder(int teams, int legs)
{
    const int circle = teams - 1;
    Games games;
    for (int turn = 0; turn < legs * circle; ++turn) {
        for (int step = 0; step < teams / 2; ++step) {
            const int ahead = (turn + step) % circle;
            const int behind = step == 0 ? circle : (turn + circle - step) % circle;
            const bool mirrored = (turn >= circle) != (step == 0 && ahead % 2 == 1);
            games.push_back(mirrored ? Game{behind, ahead} : Game{ahead, behind});
        }
    }
    return games;
}

/// Walecki's zigzag tours hold every pair once, and the next as many hold them again backwards. Going twice round each
/// tour, two teams at a time, brings a team back after teams / 2 games or one more.
Games oddLeagueOrder(int teams, int legs)
{
    const int circle = teams - 1;
    Games games;
    for (int tour = 0; tour < legs * circle / 2; ++tour) {
        const auto stop = [&](int at) {
            at %= teams;
            if (at == 0)
                return circle;
            const int zigzag = at % 2 == 0 ? at / 2 : -(at / 2);
            return (tour + circle + zigzag) % circle;
        };
        for (int at = 0; at < 2 * teams; at += 2)
            games.push_back({stop(at), stop(at + 1)});
    }
    return games;
}

/// One game of each group in turn.
Games orderInGroups(const std::vector<int>& groupOf, int legs)
{
    std::map<int, std::vector<int>> members;
    for (int team = 0; team < count(groupOf); ++team)
        members[groupOf[team]].push_back(team);
    std::multimap<int, Game> byTurn;
    for (const auto& [group, teams] : members) {
        const Games own =
            teams.size() % 2 == 0 ? evenLeagueOrder(count(teams), legs) : oddLeagueOrder(count(teams), legs);
        for (int turn = 0; const Game& game : own)
            byTurn.emplace(turn++, Game{.first = teams[game.first], .second = teams[game.second], .group = group});
    }
    Games games;
    for (const auto& [turn, game] : byTurn)
        games.push_back(game);
    return games;
}

Games withoutScored(Games order, const Games& scored)
{
    std::map<std::pair<int, int>, int> played;
    for (const Game& game : scored)
        ++played[std::minmax(game.first, game.second)];
    std::erase_if(order, [&](const Game& game) { return played[std::minmax(game.first, game.second)]-- > 0; });
    return order;
}

bool isPlayingIn(const Games& slot, int team)
{
    return std::ranges::any_of(slot, [=](const Game& game) { return game.first == team || game.second == team; });
}

/// Each game takes the first slot that has room for it. In the orders above that fills every slot but the last.
Slots packedIntoSlots(const Games& order, int atOnce)
{
    Slots packed;
    for (const Game& game : order) {
        const auto free = std::ranges::find_if(packed, [&](const Games& slot) {
            return count(slot) < atOnce && !isPlayingIn(slot, game.first) && !isPlayingIn(slot, game.second);
        });
        if (free == packed.end())
            packed.push_back({game});
        else
            free->push_back(game);
    }
    return packed;
}

/// A game's pitch is its position in the slot. Exchanges go on while they lower the sum of squared visits.
void varyPitches(Slots& packed, int teams, int pitches)
{
    std::vector visits(teams, std::vector(pitches, 0));
    const auto visit = [&](const Game& game, int pitch, int change) {
        visits[game.first][pitch] += change;
        visits[game.second][pitch] += change;
    };
    const auto seen = [&](const Game& game, int pitch) {
        return visits[game.first][pitch] + visits[game.second][pitch];
    };
    const auto improve = [&](Games& slot) {
        bool improved = false;
        for (int a = 0; a < count(slot); ++a) {
            for (int b = 0; b < a; ++b) {
                if (seen(slot[a], b) + seen(slot[b], a) < seen(slot[a], a) + seen(slot[b], b)) {
                    std::swap(slot[a], slot[b]);
                    improved = true;
                }
            }
        }
        for (int pitch = 0; pitch < count(slot); ++pitch)
            visit(slot[pitch], pitch, 1);
        return improved;
    };
    std::ranges::for_each(packed, improve);
    bool improved = true;
    while (improved) {
        improved = false;
        for (Games& slot : packed) {
            for (int pitch = 0; pitch < count(slot); ++pitch)
                visit(slot[pitch], pitch, -1);
            if (improve(slot))
                improved = true;
        }
    }
}

/// Gives each game a resting team: of its own group if there is one, then with the fewest duties, and among those one
/// that does not play next.
void chooseReferees(Games& slot, const Games& next, const std::vector<int>& groupOf, std::vector<int>& duties)
{
    for (Game& game : slot) {
        if (game.referee)
            --duties[*game.referee];
        game.referee.reset();
    }
    std::vector<int> resting;
    for (int team = 0; team < count(duties); ++team) {
        if (!isPlayingIn(slot, team))
            resting.push_back(team);
    }
    for (Game& game : slot) {
        const auto chosen = std::ranges::min_element(resting, {}, [&](int team) {
            return std::tuple(groupOf[team] != game.group, duties[team], isPlayingIn(next, team));
        });
        if (chosen == resting.end())
            return;
        game.referee = *chosen;
        ++duties[*chosen];
        resting.erase(chosen);
    }
}

void nameReferees(Slots& packed, const std::vector<int>& groupOf, const Games& scored)
{
    std::vector<int> duties(groupOf.size());
    for (const Game& game : scored) {
        if (game.referee)
            ++duties[*game.referee];
    }
    // The later passes know the duties that are still to come.
    for (int pass = 0; pass < 3; ++pass) {
        for (int slot = 0; slot < count(packed); ++slot)
            chooseReferees(packed[slot], slot + 1 < count(packed) ? packed[slot + 1] : Games(), groupOf, duties);
    }
}

/// In slots without gaps.
Games scoredGames(const Games& games)
{
    Games scored;
    std::map<int, int> numbers;
    for (const Game& game : games) {
        if (game.score) {
            scored.push_back(game);
            scored.back().slot = numbers.try_emplace(game.slot, count(numbers)).first->second;
        }
    }
    return scored;
}

} // namespace

Games leagueGames(int teams, const GameOptions& options, const Games& before, std::vector<int> groupOf)
{
    groupOf.resize(teams);
    const int legs = options.twice ? 2 : 1;
    const int atOnce = options.gamesAtOnce(teams);
    Games games = scoredGames(before);
    const Games order = orderInGroups(groupOf, legs);
    Slots packed = packedIntoSlots(withoutScored(order, games), atOnce);
    // A group stays on its pitch.
    if (options.groups < 2)
        varyPitches(packed, teams, atOnce);
    nameReferees(packed, groupOf, games);
    int slot = games.empty() ? 0 : games.back().slot + 1;
    for (const Games& together : packed) {
        for (int pitch = 0; const Game& game : together)
            games.push_back({game.first, game.second, slot, pitch++, game.referee, {}, game.group});
        ++slot;
    }
    return games;
}

} // namespace fairteams
