#include "core/solve/feasible/Colouring.h"

#include "core/model/Plan.h"

#include <algorithm>
#include <climits>

namespace fairteams {

Colouring::Colouring(const RuleGraph& graph, const std::vector<int>& nodes, const std::vector<int>& nodeOf, int teams)
    : m_graph(graph)
    , m_nodes(nodes)
    , m_nodeOf(nodeOf)
    , m_teams(teams)
    , m_degree(nodes.size())
    , m_seats(teams, count(graph.unitOf))
    , m_named(teams)
{
    for (int node = 0; node < count(nodes); ++node) {
        for (const int apart : unit(node).aparts)
            m_degree[node] += count(graph.aparts[apart]) - 1;
    }
}

void Colouring::clear(StepBudget& budget)
{
    m_place.assign(m_nodes.size(), noPlace);
    m_rivals.assign(m_nodes.size() * m_teams, 0);
    m_closedTeams.assign(m_nodes.size(), 0);
    m_occupants.assign(m_teams, 0);
    m_benched = 0;
    budget.spend(count(m_rivals) / 4);
    for (int node = 0; node < count(m_nodes); ++node) {
        if (unit(node).allowed)
            barOtherTeams(node);
    }
    for (int node = 0; node < count(m_nodes); ++node) {
        if (unit(node).pin != unpinned)
            setPlace(node, unit(node).pin, budget);
    }
}

void Colouring::barOtherTeams(int node)
{
    for (int team = 0; team < m_teams; ++team) {
        if (unit(node).mayJoin(team)) {
            m_named[team] = true;
        } else {
            ++rivals(node, team);
            ++m_closedTeams[node];
        }
    }
}

void Colouring::setPlace(int node, int place, StepBudget& budget)
{
    for (const auto& [team, change] : {std::pair(m_place[node], -1), std::pair(place, 1)}) {
        if (team == benchPlace)
            m_benched += change * count(unit(node).people);
        else if (team != noPlace)
            countRivals(node, team, change, budget);
    }
    m_place[node] = place;
}

void Colouring::countRivals(int node, int team, int change, StepBudget& budget)
{
    m_occupants[team] += change * count(unit(node).people);
    budget.spend(4 + 2 * m_degree[node]);
    for (const int apart : unit(node).aparts) {
        for (const int member : m_graph.aparts[apart]) {
            const int other = m_nodeOf[member];
            if (other < 0 || other == node)
                continue;
            int& there = rivals(other, team);
            m_closedTeams[other] += (there == 0 ? 1 : 0) - (there + change == 0 ? 1 : 0);
            there += change;
        }
    }
}

/// The rivals that the node has, or would have, in the team, and the seats that it takes beyond the team's.
int Colouring::faults(int node, int team)
{
    const int people = count(unit(node).people);
    const int without = m_place[node] == team ? -people : 0;
    return rivals(node, team) + overflow(team, without + people) - overflow(team, without);
}

int Colouring::mostConstrained(StepBudget& budget) const
{
    budget.spend(count(m_nodes));
    int best = -1;
    for (int node = 0; node < count(m_nodes); ++node) {
        if (m_place[node] == noPlace && (best < 0 || std::pair(m_closedTeams[node], m_degree[node]) >
                                                         std::pair(m_closedTeams[best], m_degree[best])))
            best = node;
    }
    return best;
}

std::optional<int> Colouring::nextPlace(Choice& choice, int benchSeats)
{
    while (choice.nextTeam < m_teams) {
        const int team = choice.nextTeam++;
        if (faults(choice.node, team) > 0)
            continue;
        if (m_occupants[team] > 0 || m_named[team])
            return team;
        // Other empty teams of one size are all alike, so one stands for the others.
        if (choice.triedEmptySeats != m_seats[team]) {
            choice.triedEmptySeats = m_seats[team];
            return team;
        }
    }
    if (choice.nextTeam++ == m_teams && m_benched + count(unit(choice.node).people) <= benchSeats)
        return benchPlace;
    return std::nullopt;
}

Answer Colouring::backtrack(int benchSeats, StepBudget& budget)
{
    clear(budget);
    for (int node = 0; node < count(m_nodes); ++node) {
        if (m_place[node] != noPlace && faults(node, m_place[node]) > 0)
            return Answer::Impossible;
    }
    std::vector<Choice> path;
    for (int node = mostConstrained(budget); node >= 0; node = mostConstrained(budget)) {
        if (budget.isSpent())
            return Answer::Undecided;
        path.push_back({node});
        std::optional<int> place = nextPlace(path.back(), benchSeats);
        while (!place) {
            budget.spend(m_teams);
            path.pop_back();
            if (path.empty())
                return Answer::Impossible;
            setPlace(path.back().node, noPlace, budget);
            place = nextPlace(path.back(), benchSeats);
        }
        setPlace(path.back().node, *place, budget);
    }
    return Answer::Found;
}

std::vector<int> Colouring::rivalsAmong(int node, const std::vector<bool>& among, StepBudget& budget) const
{
    budget.spend(10 + m_degree[node]);
    std::vector<int> found;
    for (const int apart : unit(node).aparts) {
        for (const int member : m_graph.aparts[apart]) {
            if (const int other = m_nodeOf[member]; other >= 0 && other != node && among[other])
                found.push_back(other);
        }
    }
    return found;
}

std::vector<int> Colouring::findRivals(int most, Random& random, StepBudget& budget) const
{
    for (const int first : random.permutation(count(m_nodes))) {
        std::vector<int> clique;
        std::vector<bool> open(m_nodes.size(), true);
        for (std::vector<int> next{first}; !next.empty() && !budget.isSpent();) {
            clique.push_back(
                std::ranges::max(next, {}, [&](int node) { return count(rivalsAmong(node, open, budget)); }));
            next = rivalsAmong(clique.back(), open, budget);
            open.assign(m_nodes.size(), false);
            for (const int node : next)
                open[node] = true;
            if (count(clique) > most)
                return clique;
        }
    }
    return {};
}

Answer Colouring::repair(Random& random, StepBudget& budget)
{
    clear(budget);
    for (int node = 0; node < count(m_nodes); ++node) {
        if (m_place[node] == noPlace)
            setPlace(node, random.below(m_teams), budget);
    }
    std::vector<int> barredUntil(m_rivals.size());
    for (int turn = 1; !budget.isSpent(); ++turn) {
        int clashing = 0;
        int ties = 0;
        int bestChange = INT_MAX;
        std::pair<int, int> best;
        for (int node = 0; node < count(m_nodes); ++node) {
            const int here = faults(node, m_place[node]);
            if (here == 0)
                continue;
            ++clashing;
            if (unit(node).pin != unpinned)
                continue;
            for (int team = 0; team < m_teams; ++team) {
                const int change = faults(node, team) - here;
                if (team == m_place[node] || change > bestChange || barredUntil[node * m_teams + team] > turn)
                    continue;
                ties = change < bestChange ? 1 : ties + 1;
                bestChange = change;
                if (random.below(ties) == 0)
                    best = {node, team};
            }
        }
        if (clashing == 0)
            return Answer::Found;
        budget.spend(2 * count(m_nodes) + 3 * clashing * m_teams);
        if (ties > 0) {
            barredUntil[best.first * m_teams + m_place[best.first]] = turn + 2 + random.below(10) + clashing * 3 / 5;
            setPlace(best.first, best.second, budget);
        }
    }
    return Answer::Undecided;
}

} // namespace fairteams
