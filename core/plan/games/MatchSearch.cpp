#include "core/plan/games/MatchSearch.h"

#include <algorithm>
#include <cmath>

namespace fairteams {

MatchSearch::MatchSearch(const MatchField& field, std::vector<MatchRound> rounds, const std::vector<Games>& games,
                         const std::vector<Split>& earlier, const Progress& progress)
    : m_field(field)
    , m_partners(count(field.numbers))
    , m_opponents(count(field.numbers))
{
    // Only ratings in the thousands are rounded, so that the squares of gaps stay in range.
    m_gapUnit = 1 + std::ranges::max(field.ratings) * rounds.front().instance().targets.front() / 4'000'000;
    for (const Split& split : earlier) {
        if (progress.stop)
            return;
        countEarlier(split);
    }
    for (int at = 0; at < count(rounds); ++at) {
        if (progress.stop)
            return;
        m_rounds.push_back({std::move(rounds[at]), {}, {}, {}, {}});
        setUp(m_rounds.back(), games[at]);
    }
    m_opponents.settleFairShare();
}

void MatchSearch::countEarlier(const Split& split)
{
    std::vector<std::vector<int>> teams;
    for (const People& people : split.teams) {
        std::vector<int>& team = teams.emplace_back();
        for (const PersonId id : people) {
            if (const auto found = m_field.numbers.find(id); found != m_field.numbers.end()) {
                std::ranges::for_each(team, [&](int mate) { m_partners.add(found->second, mate, 1); });
                team.push_back(found->second);
            }
        }
    }
    // In a league everyone has faced everyone, which favours nobody.
    for (const Game& game : split.games) {
        if (split.games.back().slot == 0)
            oppose(teams[game.first], teams[game.second], 1);
    }
}

void MatchSearch::setUp(SeatedRound& seated, const Games& games)
{
    const Instance& instance = seated.round.instance();
    seated.teams.resize(instance.teams());
    seated.totals.resize(instance.teams());
    seated.opponent.resize(instance.teams());
    for (const Game& game : games) {
        seated.opponent[game.first] = game.second;
        seated.opponent[game.second] = game.first;
    }
    for (int unit = 0; unit < count(instance.units); ++unit) {
        std::vector<int>& people = seated.units.emplace_back();
        for (const int person : instance.units[unit].people) {
            people.push_back(m_field.numbers.at(instance.people[person]));
            seat(seated, people.back(), seated.round.teamOf()[unit], 1);
        }
    }
    for (const Game& game : games) {
        m_gaps += gapCost(seated, game.first);
        m_teamSize = std::max(m_teamSize, count(seated.teams[game.first]));
    }
}

MatchCost MatchSearch::cost() const
{
    return {m_field.byLevel ? m_gaps : 0, m_partners.repeats(), m_opponents.excess(), m_opponents.repeats(), m_gaps};
}

bool MatchSearch::hasFewestRepeats() const
{
    return m_partners.repeats() == m_partners.fewestRepeats() && m_opponents.repeats() == m_opponents.fewestRepeats();
}

void MatchSearch::run(qint64 steps, Random& random, const Progress& progress)
{
    // A meeting more costs about 1. Larger teams change more meetings with each move.
    const double hot = 0.45 * std::sqrt(m_teamSize / 2.0);
    const double usualGap = static_cast<double>(m_gaps + 1) / count(m_rounds) / count(m_rounds.front().teams) * 2;
    anneal(steps / 2, hot, 0.1, 0, random, progress);
    if (m_gaps > 0)
        anneal(steps / 2, 0.25, 0.0005, 0.4 / usualGap, random, progress);
}

void MatchSearch::anneal(qint64 steps, double hot, double cold, double gapWeight, Random& random,
                         const Progress& progress)
{
    const auto energyOf = [&](const MatchCost& now, const MatchCost& before) {
        const auto rise = [&](int level) { return static_cast<double>(now[level] - before[level]); };
        return rise(0) > 0 ? HUGE_VAL : 3 * rise(1) + rise(2) + rise(3) + gapWeight * rise(4);
    };
    const qint64 moves = std::max<qint64>(1, steps / (m_teamSize + 2));
    const double cooling = std::pow(cold / hot, 1 / static_cast<double>(moves));
    double temperature = hot;
    MatchCost best = cost();
    std::vector<Exchange> sinceBest;
    const auto isDone = [&] { return hasFewestRepeats() && (gapWeight == 0 || m_gaps == 0); };
    bool done = isDone();
    for (qint64 made = 0; made < moves && !done && !progress.stop; ++made) {
        temperature *= cooling;
        const std::optional<Exchange> move = propose(random);
        const MatchCost before = cost();
        const auto accept = [&] {
            const double rise = energyOf(cost(), before);
            return rise <= 0 || (rise < 20 * temperature && random.fraction() < std::exp(-rise / temperature));
        };
        if (!move || !attempt(*move, accept))
            continue;
        sinceBest.push_back(*move);
        if (cost() <= best) {
            best = cost();
            sinceBest.clear();
            done = isDone();
        }
    }
    std::for_each(sinceBest.rbegin(), sinceBest.rend(),
                  [&](const Exchange& move) { attempt(move, [] { return true; }); });
}

std::optional<MatchSearch::Exchange> MatchSearch::propose(Random& random) const
{
    const int at = random.below(count(m_rounds));
    const SeatedRound& seated = m_rounds[at];
    const bool ofOpponents = random.below(5) == 0;
    const int choices = ofOpponents ? count(seated.teams) : count(seated.units);
    const int a = random.below(choices);
    const int b = random.below(choices);
    const bool possible = ofOpponents ? a != b && seated.opponent[a] != b : seated.round.mayExchange(a, b);
    return possible ? std::optional(Exchange{at, a, b, ofOpponents}) : std::nullopt;
}

template <typename Accept>
bool MatchSearch::attempt(const Exchange& move, Accept accept)
{
    SeatedRound& seated = m_rounds[move.round];
    if (move.ofOpponents) {
        exchangeOpponents(seated, move.a, move.b);
        if (accept())
            return true;
        exchangeOpponents(seated, move.a, move.b);
        return false;
    }
    const int from = seated.round.teamOf()[move.a];
    const int to = seated.round.teamOf()[move.b];
    exchangePeople(seated, move.a, move.b, from, to);
    if (accept()) {
        if (seated.round.exchange(move.a, move.b))
            return true;
    }
    exchangePeople(seated, move.a, move.b, to, from);
    return false;
}

void MatchSearch::exchangePeople(SeatedRound& seated, int a, int b, int teamA, int teamB)
{
    const auto gaps = [&] {
        return gapCost(seated, teamA) + (seated.opponent[teamA] == teamB ? 0 : gapCost(seated, teamB));
    };
    m_gaps -= gaps();
    for (int at = 0; at < count(seated.units[a]); ++at) {
        seat(seated, seated.units[a][at], teamA, -1);
        seat(seated, seated.units[b][at], teamB, -1);
        seat(seated, seated.units[a][at], teamB, 1);
        seat(seated, seated.units[b][at], teamA, 1);
    }
    m_gaps += gaps();
}

void MatchSearch::exchangeOpponents(SeatedRound& seated, int a, int b)
{
    const auto account = [&](int change) {
        for (const int team : {a, b}) {
            oppose(seated.teams[team], seated.teams[seated.opponent[team]], change);
            m_gaps += change * gapCost(seated, team);
        }
    };
    account(-1);
    std::swap(seated.opponent[a], seated.opponent[b]);
    seated.opponent[seated.opponent[a]] = a;
    seated.opponent[seated.opponent[b]] = b;
    account(1);
}

void MatchSearch::seat(SeatedRound& seated, int person, int team, int change)
{
    std::vector<int>& mates = seated.teams[team];
    if (change < 0) {
        *std::ranges::find(mates, person) = mates.back();
        mates.pop_back();
    }
    for (const int mate : mates)
        m_partners.add(person, mate, change);
    for (const int rival : seated.teams[seated.opponent[team]])
        m_opponents.add(person, rival, change);
    if (change > 0)
        mates.push_back(person);
    seated.totals[team] += change * m_field.ratings[person];
}

void MatchSearch::oppose(const std::vector<int>& first, const std::vector<int>& second, int change)
{
    for (const int a : first) {
        for (const int b : second)
            m_opponents.add(a, b, change);
    }
}

qint64 MatchSearch::gapCost(const SeatedRound& seated, int team) const
{
    const auto strength = [&](int of) {
        return m_field.byAverage ? seated.totals[of] / count(seated.teams[of]) : seated.totals[of];
    };
    const qint64 gap =
        std::min<qint64>(std::abs(strength(team) - strength(seated.opponent[team])) / m_gapUnit, 8'000'000);
    return gap * gap;
}

std::vector<Split> MatchSearch::splits(Random& random)
{
    std::vector<Split> result;
    for (SeatedRound& seated : m_rounds) {
        const Split found = seated.round.split();
        Games games;
        std::vector<People> inOrder;
        for (const int team : random.permutation(count(seated.teams))) {
            if (const int other = seated.opponent[team]; team < other) {
                games.push_back({team, other});
                inOrder.insert(inOrder.end(), {found.teams[team], found.teams[other]});
            }
        }
        // Where the rules allow it, the first two teams meet on the first pitch, and so on.
        const bool renumbered =
            std::ranges::equal(inOrder, found.teams, {}, &People::size, &People::size) && seated.round.adopt(inOrder);
        std::ranges::sort(games, {}, &Game::first);
        for (int pitch = 0; pitch < count(games); ++pitch) {
            if (renumbered)
                games[pitch] = {2 * pitch, 2 * pitch + 1};
            games[pitch].pitch = pitch;
        }
        result.push_back(seated.round.split());
        result.back().games = std::move(games);
    }
    return result;
}

} // namespace fairteams
