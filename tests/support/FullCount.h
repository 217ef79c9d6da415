#pragma once

#include "tests/support/Draws.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <map>
#include <numeric>
#include <unordered_map>

namespace fairteams::testing {

/// A class of up to 40 with ratings in steps. Rules are between two people. One with a column has teams of one size.
struct PlainClass {
    std::vector<int> ratings;
    int teams = 0;
    int milliPerStep = 1000;
    int tolerance = 0;
    std::vector<std::pair<int, int>> together = {};
    std::vector<std::pair<int, int>> apart = {};
    QString column = {}; ///< "f" or "m" for each person, to be mixed.

    int people() const { return count(ratings); }

    Scenario scenario() const
    {
        Scenario made = Scenario::unrated(people(), teams);
        for (int person = 0; person < people(); ++person)
            made.roster.people[person].rating = Rating{qint64{ratings[person]} * milliPerStep};
        made.options.balance = Balance::Total;
        made.options.tolerance = Rating{qint64{tolerance} * milliPerStep};
        for (const auto& [a, b] : together)
            made.together({a, b});
        for (const auto& [a, b] : apart)
            made.apart({a, b});
        if (!column.isEmpty())
            made.mixed("Gender", column);
        return made;
    }
};

/// Counts all best splits of a class, and each pair's share of them, without any of the product's code. People whom
/// nothing tells apart are one kind; it fills the team of the first person left, and remembers each set of leftovers.
class FullCount
{
public:
    /// It gives up, with no splits, after looking at so many teams.
    FullCount(PlainClass given, qint64 effort)
        : m_class(std::move(given))
        , m_effort(effort)
        , m_total(std::reduce(m_class.ratings.begin(), m_class.ratings.end()))
    {
        sortIntoKinds();
        while (!countWithin(m_spread) && m_effort > 0)
            ++m_spread;
        if (m_class.tolerance > 0)
            countWithin(m_spread += m_class.tolerance);
        if (m_effort > 0)
            sharePairs();
    }

    double splits() const { return m_effort > 0 ? m_nodes.back().splits : 0; }
    double share(int a, int b) const { return m_shares[m_kindOf[a]][m_kindOf[b]]; }

    /// Whether the teams' totals are those of a best split.
    bool isBest(const std::vector<int>& teamOf) const
    {
        std::vector<qint64> totals(m_class.teams);
        for (int person = 0; person < m_class.people(); ++person)
            totals[teamOf[person]] += m_class.ratings[person];
        return std::ranges::max(totals) - std::ranges::min(totals) <= m_spread &&
               (m_class.tolerance > 0 ||
                std::inner_product(totals.begin(), totals.end(), totals.begin(), qint64{0}) == m_nodes.back().squares);
    }

    /// The team of each person, with exactly equal chances for all best splits.
    std::vector<int> pick(Random& random) const
    {
        std::vector<std::vector<int>> left = m_kinds;
        for (std::vector<int>& people : left)
            random.shuffle(people);
        std::vector<int> teamOf(m_class.people());
        int team = -1;
        for (const Node* node = &m_nodes.back(); !node->edges.empty(); ++team) {
            auto edge = node->edges.begin();
            for (double ticket = random.fraction() * node->splits;
                 (ticket -= edge->ways * m_nodes[edge->to].splits) >= 0 && edge + 1 != node->edges.end();)
                ++edge;
            for (const int kind : kindsIn(edge->team)) {
                teamOf[left[kind].back()] = team;
                left[kind].pop_back();
            }
            node = &m_nodes[edge->to];
        }
        return teamOf;
    }

private:
    /// Each kind has a bit for each of its people, and some of them are its lowest bits.
    using Seats = quint64;

    struct Team {
        Seats seats = 0;
        int total = 0;
    };
    struct Edge {
        Seats team;
        int to;
        double ways;
    };
    struct Node {
        qint64 squares = 0; ///< The least sum of the squared totals, without a tolerance.
        double splits = 0;
        std::vector<Edge> edges = {};
    };

    static constexpr int noSplit = 0;
    static constexpr int allSeated = 1;

    void sortIntoKinds()
    {
        std::vector<int> own(m_class.people());
        for (const auto& rules : {m_class.together, m_class.apart}) {
            for (const auto& [a, b] : rules)
                std::tie(own[a], own[b]) = std::pair(a + 1, b + 1);
        }
        std::map<std::tuple<int, int, bool, int>, std::vector<int>> kinds;
        for (int person = 0; person < m_class.people(); ++person) {
            const int rating = m_class.ratings[person];
            kinds[{-qAbs(rating * m_class.people() - m_total), rating, isGirl(person), own[person]}].push_back(person);
        }
        m_kindOf.resize(m_class.people());
        m_seatOf.resize(m_class.people());
        for (const auto& [key, people] : kinds) {
            m_kindSeats.push_back(((Seats{1} << count(people)) - 1) << count(m_seated));
            for (const int person : people) {
                m_kindOf[person] = count(m_kinds);
                m_seatOf[person] = Seats{1} << count(m_seated);
                m_girls |= isGirl(person) ? m_seatOf[person] : 0;
                m_seated.push_back(person);
            }
            m_kinds.push_back(people);
        }
    }

    bool isGirl(int person) const { return !m_class.column.isEmpty() && m_class.column[person] == u'f'; }

    std::vector<int> kindsIn(Seats seats) const
    {
        std::vector<int> kinds;
        for (; seats != 0; seats &= seats - 1)
            kinds.push_back(m_kindOf[m_seated[std::countr_zero(seats)]]);
        return kinds;
    }

    bool isAllowed(Seats team) const
    {
        const auto held = [&](std::pair<int, int> rule) {
            return std::popcount(team & (m_seatOf[rule.first] | m_seatOf[rule.second]));
        };
        return qAbs(std::popcount(team & m_girls) * m_class.teams - std::popcount(m_girls)) < m_class.teams &&
               std::ranges::count(m_class.together, 1, held) == 0 && std::ranges::count(m_class.apart, 2, held) == 0;
    }

    void listTeams(Team team, int from, int seats)
    {
        m_effort -= 4;
        if (seats == 0 && team.total >= m_low && isAllowed(team.seats))
            m_teams[kindsIn(team.seats).front()].push_back(team);
        for (int seat = from; seats > 0 && seat < m_class.people() && m_effort > 0; ++seat) {
            const int person = m_seated[seat];
            if ((seat == from || m_kindOf[person] != m_kindOf[m_seated[seat - 1]]) &&
                team.total + m_class.ratings[person] <= m_high)
                listTeams({team.seats | Seats{1} << seat, team.total + m_class.ratings[person]}, seat + 1, seats - 1);
        }
    }

    /// The last node gets a branch for each total that the weakest team can have.
    bool countWithin(int spread)
    {
        m_nodes = {{}, {0, 1}};
        Node all;
        const int size = m_class.people() / m_class.teams;
        for (m_low = (m_total + m_class.teams - 1) / m_class.teams - spread; m_low <= m_total / m_class.teams;
             ++m_low) {
            m_high = m_low + spread;
            m_teams.assign(m_kinds.size(), {});
            m_known.clear();
            listTeams({}, 0, size);
            if (m_class.people() % m_class.teams > 0)
                listTeams({}, 0, size + 1);
            link(all, {0, nodeFor((Seats{1} << m_class.people()) - 1, m_class.teams, m_total, false), 1}, 0);
        }
        m_nodes.push_back(all);
        return all.splits > 0;
    }

    void link(Node& node, Edge edge, qint64 total) const
    {
        const qint64 squares = m_class.tolerance > 0 ? 0 : m_nodes[edge.to].squares + total * total;
        if (edge.to == noSplit || (node.splits > 0 && squares > node.squares))
            return;
        if (squares != node.squares)
            node = {squares};
        node.splits += edge.ways * m_nodes[edge.to].splits;
        node.edges.push_back(edge);
    }

    int nodeFor(Seats left, int teams, int total, bool hasWeakest)
    {
        const int spare = std::popcount(left) - teams * (m_class.people() / m_class.teams);
        if (spare < 0 || spare > teams || total < teams * m_low || total > teams * m_high || m_effort <= 0)
            return noSplit;
        if (teams == 0)
            return hasWeakest ? allSeated : noSplit;
        const Seats key = left << 8U | static_cast<Seats>(2 * teams + (hasWeakest ? 1 : 0));
        if (const auto found = m_known.find(key); found != m_known.end())
            return found->second;
        Node node;
        const int first = m_kindOf[m_seated[std::countr_zero(left)]];
        m_effort -= 100 + count(m_teams[first]);
        for (const Team& team : m_teams[first]) {
            if ((team.seats & ~left) != 0)
                continue;
            m_effort -= 100;
            const auto [rest, ways] = without(left, team.seats);
            link(node,
                 {team.seats, nodeFor(rest, teams - 1, total - team.total, hasWeakest || team.total == m_low), ways},
                 team.total);
        }
        if (node.splits == 0)
            return m_known[key] = noSplit;
        m_nodes.push_back(std::move(node));
        return m_known[key] = count(m_nodes) - 1;
    }

    /// Who is left then, and the ways to choose such a team for the first person.
    std::pair<Seats, double> without(Seats left, Seats team) const
    {
        double ways = 1;
        for (int last = -1, chosen = 0; team != 0; team &= team - 1) {
            const int kind = m_kindOf[m_seated[std::countr_zero(team)]];
            chosen = last < 0 ? 0 : (kind == last ? chosen + 1 : 1);
            ways *= chosen == 0 ? 1 : static_cast<double>(std::popcount(left & m_kindSeats[kind])) / chosen;
            left ^= std::bit_floor(left & m_kindSeats[kind]);
            last = kind;
        }
        return {left, ways};
    }

    void sharePairs()
    {
        std::vector<double> chance(m_nodes.size());
        chance.back() = 1;
        std::unordered_map<Seats, double> teams;
        for (int node = count(m_nodes) - 1; node > allSeated; --node) {
            for (const Edge& edge : m_nodes[node].edges) {
                const double along = chance[node] * edge.ways * m_nodes[edge.to].splits / m_nodes[node].splits;
                chance[edge.to] += along;
                teams[edge.team] += along;
            }
        }
        m_shares.assign(m_kinds.size(), std::vector<double>(m_kinds.size()));
        for (const auto& [team, expected] : teams) {
            const std::vector<int> kinds = kindsIn(team);
            for (int first = 0; first < count(kinds); ++first) {
                for (int second = 0; second < count(kinds); ++second) {
                    const int a = kinds[first];
                    const int b = kinds[second];
                    if (first != second)
                        m_shares[a][b] += expected / (count(m_kinds[a]) * (count(m_kinds[b]) - (a == b ? 1 : 0)));
                }
            }
        }
    }

    PlainClass m_class;
    qint64 m_effort;
    int m_total;
    int m_spread = 0;
    int m_low = 0;
    int m_high = 0;
    std::vector<std::vector<int>> m_kinds;
    std::vector<Seats> m_kindSeats;
    std::vector<int> m_seated; ///< The person of each bit.
    std::vector<int> m_kindOf;
    std::vector<Seats> m_seatOf;
    Seats m_girls = 0;
    std::vector<std::vector<Team>> m_teams; ///< By their first kind.
    std::unordered_map<Seats, int> m_known;
    std::vector<Node> m_nodes; ///< Each after all that it leads to.
    std::vector<std::vector<double>> m_shares;
};

/// How far the pairs' frequencies in some draws are from their shares.
struct PairErrors {
    double points = 0;     ///< The worst, in percentage points.
    double deviations = 0; ///< The worst, in standard deviations, on the arcsine scale that also suits rare pairs.
    int notBest = 0;       ///< Draws whose totals are not those of a best split.
};

/// `draw` gives the team of each person for a seed.
template <typename Draw>
PairErrors pairErrors(const FullCount& truth, int people, int draws, Draw draw)
{
    PairErrors errors;
    std::vector<std::vector<int>> met(people, std::vector<int>(people));
    for (int seed = 0; seed < draws; ++seed) {
        const std::vector<int> teamOf = draw(seed);
        errors.notBest += truth.isBest(teamOf) ? 0 : 1;
        for (int a = 0; a < people; ++a) {
            for (int b = 0; b < a; ++b)
                met[a][b] += teamOf[a] == teamOf[b] ? 1 : 0;
        }
    }
    const auto angle = [&](double times) { return std::asin(std::sqrt((times + 0.375) / (draws + 0.75))); };
    for (int a = 0; a < people; ++a) {
        for (int b = 0; b < a; ++b) {
            const double expected = truth.share(a, b) * draws;
            errors.points = qMax(errors.points, 100 * qAbs(met[a][b] - expected) / draws);
            errors.deviations =
                qMax(errors.deviations, 2 * std::sqrt(draws) * qAbs(angle(met[a][b]) - angle(expected)));
        }
    }
    return errors;
}

inline std::vector<int> teamsOfPeople(const Scenario& scenario, const Split& split)
{
    std::vector<int> teamOf(scenario.roster.people.size());
    std::ranges::transform(scenario.roster.people, teamOf.begin(),
                           [&](const Participant& person) { return split.placeOf(person.id); });
    return teamOf;
}

/// Exchanges between two teams do not connect its 5,236 best splits.
inline PlainClass classOf28()
{
    return {.ratings = {31, 44, 62, 30, 43, 58, 87, 52, 36, 53, 48, 31, 88, 49,
                        41, 90, 68, 61, 87, 35, 61, 34, 79, 62, 68, 65, 76, 71},
            .teams = 7,
            .milliPerStep = 100,
            .together = {{19, 15}},
            .apart = {{8, 18}, {5, 10}, {23, 17}}};
}

/// Its few weak people make the best spread hard to prove.
inline PlainClass classOf33()
{
    return {.ratings = {58, 76, 94, 91, 51, 52, 86, 30, 74, 53, 84, 48, 85, 70, 85, 49, 83,
                        64, 82, 76, 48, 84, 82, 82, 60, 84, 35, 89, 55, 59, 43, 72, 85},
            .teams = 11,
            .milliPerStep = 100,
            .together = {{4, 19}},
            .apart = {{27, 24}, {30, 23}, {13, 29}}};
}

} // namespace fairteams::testing
