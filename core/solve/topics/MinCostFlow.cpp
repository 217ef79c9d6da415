#include "core/solve/topics/MinCostFlow.h"

#include "core/base/Problem.h"

#include <optional>
#include <queue>

namespace fairteams {

MinCostFlow::MinCostFlow(int nodes)
    : m_first(nodes, -1)
    , m_onPath(nodes)
    , m_potential(nodes)
{
}

int MinCostFlow::addArc(int from, int to, int capacity, const Price& price)
{
    const int arc = count(m_arcs);
    m_arcs.push_back({to, capacity, std::exchange(m_first[from], arc), price});
    m_arcs.push_back({from, 0, std::exchange(m_first[to], arc + 1), Price().plus(price, -1)});
    return arc;
}

std::optional<int> MinCostFlow::run(int source, int sink, StepBudget& budget)
{
    int amount = 0;
    do {
        budget.spend(6 * qint64{count(m_arcs)} + 20 * qint64{count(m_first)});
        m_untried = m_first;
        while (!budget.isStopped()) {
            if (!push(source, sink))
                break;
            ++amount;
        }
    } while (findDistances(source, sink, budget));
    if (budget.isStopped())
        return std::nullopt;
    return amount;
}

bool MinCostFlow::findDistances(int source, int sink, const StepBudget& budget)
{
    using Entry = std::pair<Price, int>;
    std::vector<std::optional<Price>> distance(m_first.size());
    std::vector<bool> settled(m_first.size());
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> nearest;
    nearest.emplace(distance[source].emplace(), source);
    while (!nearest.empty() && !settled[sink]) {
        if (budget.isStopped())
            return false;
        const int node = nearest.top().second;
        nearest.pop();
        if (settled[node])
            continue;
        settled[node] = true;
        for (int at = m_first[node]; at >= 0; at = m_arcs[at].next) {
            const Arc& arc = m_arcs[at];
            if (arc.room == 0 || settled[arc.to])
                continue;
            if (const Price further = distance[node]->plus(reduced(node, arc));
                !distance[arc.to] || further < *distance[arc.to])
                nearest.emplace(distance[arc.to].emplace(further), arc.to);
        }
    }
    if (!settled[sink])
        return false;
    for (int node = 0; node < count(m_first); ++node)
        m_potential[node] = m_potential[node].plus(*distance[settled[node] ? node : sink]);
    return true;
}

/// Sends one unit along arcs that lie on shortest paths.
bool MinCostFlow::push(int node, int sink)
{
    if (node == sink)
        return true;
    m_onPath[node] = true;
    int& at = m_untried[node];
    for (; at >= 0; at = m_arcs[at].next) {
        Arc& arc = m_arcs[at];
        if (arc.room <= 0 || m_onPath[arc.to] || reduced(node, arc) != Price())
            continue;
        if (push(arc.to, sink)) {
            --arc.room;
            ++m_arcs[at ^ 1].room;
            break;
        }
    }
    m_onPath[node] = false;
    return at >= 0;
}

} // namespace fairteams
