#include "core/plan/games/WinnersUp.h"

#include "core/base/Random.h"
#include "core/objective/Sizes.h"
#include "core/plan/games/Standings.h"
#include "core/plan/repair/RoundMender.h"
#include <QBitArray>
#include <QHash>
#include <algorithm>
#include <limits>
#include <map>
#include <set>

namespace fairteams {

namespace {

/// Pairs positions in a table. The best that is left takes the nearest opponent with which the rest costs least.
class NeighbourPairing
{
public:
    NeighbourPairing(const std::vector<int>& seeds, const Games& earlier)
        : m_teams(count(seeds))
        , m_seats(m_teams + m_teams % 2)
        , m_costs(m_seats, std::vector<int>(m_seats))
    {
        std::map<int, int> positionOf;
        for (const int team : seeds)
            positionOf.emplace(team, count(positionOf));
        std::vector<int> played(m_teams);
        for (const Game& game : earlier) {
            const int a = positionOf.at(game.first);
            const int b = positionOf.at(game.second);
            ++m_costs[std::min(a, b)][std::max(a, b)];
            ++played[a];
            ++played[b];
        }
        forgiveFewestMeetings();
        // The last seat of an odd number stands for a rest, and equal turns come before rematches.
        for (int team = 0; team < m_teams && m_seats > m_teams; ++team)
            m_costs[team][m_teams] = (std::ranges::max(played) - played[team]) * (count(earlier) + 1);
    }

    std::vector<std::pair<int, int>> pairs()
    {
        std::vector<std::pair<int, int>> found;
        QBitArray paired(m_seats);
        for (int best = 0; best < m_seats; ++best) {
            if (paired[best])
                continue;
            const int opponent = choiceFor(best, paired).opponent;
            paired[best] = paired[opponent] = true;
            if (opponent < m_teams)
                found.emplace_back(best, opponent);
        }
        return found;
    }

private:
    struct Choice {
        int cost = std::numeric_limits<int>::max();
        int opponent = 0;
    };

    /// After a whole league every game is a rematch, and only a third meeting is worse.
    void forgiveFewestMeetings()
    {
        int fewest = std::numeric_limits<int>::max();
        for (int a = 0; a < m_teams; ++a) {
            for (int b = a + 1; b < m_teams; ++b)
                fewest = std::min(fewest, m_costs[a][b]);
        }
        for (int a = 0; a < m_teams; ++a) {
            for (int b = a + 1; b < m_teams; ++b)
                m_costs[a][b] -= fewest;
        }
    }

    Choice choiceFor(int best, QBitArray paired)
    {
        // Twenty teams have 10,946 states.
        constexpr int mostStates = 20'000;
        while (best < m_seats && paired[best])
            ++best;
        if (best == m_seats)
            return {0};
        if (const auto known = m_choices.constFind(paired); known != m_choices.cend())
            return *known;
        Choice choice;
        paired[best] = true;
        for (int other = best + 1; other < m_seats; ++other) {
            if (paired[other] || m_costs[best][other] >= choice.cost)
                continue;
            paired[other] = true;
            if (const int cost = m_costs[best][other] + choiceFor(best, paired).cost; cost < choice.cost)
                choice = {cost, other};
            paired[other] = false;
            if (count(m_choices) > mostStates)
                break;
        }
        paired[best] = false;
        m_choices.insert(paired, choice);
        return choice;
    }

    int m_teams;
    int m_seats;
    std::vector<std::vector<int>> m_costs; ///< The better position comes first.
    QHash<QBitArray, Choice> m_choices;
};

std::map<PersonId, int> ranksInTable(const ActivityView& data)
{
    std::map<PersonId, int> ranks;
    // With the round that is to come, the table counts by person.
    Plan plan = data.plan;
    plan.rounds.emplace_back();
    for (const LeagueStanding& row : standingsOf(plan, RosterIndex(data.roster), data.options.games.points))
        ranks[PersonId{row.entrant}] = row.rank;
    return ranks;
}

/// Those who are here. Whoever has not played yet comes last.
People bestFirst(const ActivityView& data, const std::map<PersonId, int>& ranks, Random& random)
{
    People people = unplaced({}, data.roster);
    // The order of the list may tell who is strong.
    random.shuffle(people);
    std::ranges::stable_sort(people, {},
                             [&](PersonId id) { return ranks.contains(id) ? ranks.at(id) : limits::maxPeople + 1; });
    return people;
}

/// The lowest of those who have sat out least.
People nextBench(const Plan& plan, const People& ranked, int size)
{
    std::map<PersonId, int> turns;
    for (const Split& round : plan.rounds) {
        for (const PersonId id : round.bench)
            ++turns[id];
    }
    People bench(ranked.rbegin(), ranked.rend());
    std::ranges::stable_sort(bench, {}, [&](PersonId id) { return turns[id]; });
    bench.resize(size);
    return bench;
}

Split courtsOf(const ActivityView& data, const Sizes& sizes, People players)
{
    Split split{std::vector<People>(sizes.teams.size()), nextBench(data.plan, players, sizes.bench)};
    std::erase_if(players, [&](PersonId id) { return std::ranges::count(split.bench, id) > 0; });
    auto next = players.begin();
    for (int first = 0; first + 1 < count(split.teams); first += 2) {
        for (int seat = 0; seat < sizes.teams[first] + sizes.teams[first + 1]; ++seat) {
            const int side = (seat + 1) / 2 % 2;
            const bool isFull = count(split.teams[first + side]) == sizes.teams[first + side];
            split.teams[first + (isFull ? 1 - side : side)].push_back(*next++);
        }
        split.games.push_back({.first = first, .second = first + 1, .pitch = first / 2, .stage = Stage::WinnersUp});
    }
    return split;
}

/// The teams that the round before had too.
int repeatedPartners(const Split& split, const Plan& plan)
{
    std::set<std::set<PersonId>> before;
    for (const People& team : plan.rounds.back().teams)
        before.emplace(team.begin(), team.end());
    return static_cast<int>(std::ranges::count_if(split.teams, [&](const People& team) {
        return before.contains({team.begin(), team.end()});
    }));
}

} // namespace

Games neighbourGames(const std::vector<int>& seeds, const Games& earlier)
{
    Games games;
    for (const auto& [better, other] : NeighbourPairing(seeds, earlier).pairs())
        games.push_back({.first = seeds[better], .second = seeds[other], .stage = Stage::WinnersUp});
    return games;
}

Result<Split> winnersUpRound(const ActivityView& data)
{
    const Result<Sizes> sizes = sizesFor(data.roster, data.options);
    if (!sizes)
        return sizes.problems();
    // The same chance gives the same round after a correction.
    Random random = Random::seeded(data.plan.rounds.size());
    // Partners are often level in the table, and then any order of them is right.
    constexpr int ordersTried = 32;
    const std::map<PersonId, int> ranks = ranksInTable(data);
    Split split = courtsOf(data, *sizes, bestFirst(data, ranks, random));
    for (int tried = 1; tried < ordersTried && repeatedPartners(split, data.plan) > 0; ++tried) {
        if (Split other = courtsOf(data, *sizes, bestFirst(data, ranks, random));
            repeatedPartners(other, data.plan) < repeatedPartners(split, data.plan))
            split = std::move(other);
    }
    Games games = split.games;
    RoundMender mender(problemFor(data, count(data.plan.rounds)), split);
    mender.seatNewcomers(true, random);
    mender.evenOut(true);
    split = mender.split();
    split.games = std::move(games);
    return split;
}

} // namespace fairteams
