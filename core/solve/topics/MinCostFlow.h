#pragma once

#include "core/base/Limits.h"
#include "core/solve/StepBudget.h"

#include <array>
#include <optional>
#include <vector>

namespace fairteams {

/// A price of several lines, of which the first that differs decides.
struct Price {
    std::array<int, limits::maxChoices + 2> lines{};

    static Price onLine(int line)
    {
        Price price;
        price.lines.at(line) = 1;
        return price;
    }
    Price plus(const Price& other, int times = 1) const
    {
        Price sum = *this;
        for (std::size_t line = 0; line < lines.size(); ++line)
            sum.lines[line] += times * other.lines[line];
        return sum;
    }
    auto operator<=>(const Price&) const = default; // NOLINT(modernize-use-nullptr): the 0 is the compiler's own.
};

/// The largest flow through a network at the least price: shortest paths by Dijkstra with potentials, and after each
/// search every path that is as short. No price is negative.
class MinCostFlow
{
public:
    explicit MinCostFlow(int nodes);

    /// Moving millions of arcs to a larger place cannot be stopped.
    void reserveArcs(qint64 arcs) { m_arcs.reserve(2 * arcs); }
    /// Gives the arc's number.
    int addArc(int from, int to, int capacity, const Price& price = {});
    /// Gives the amount, or nothing after Stop. Otherwise it runs to its end, whatever steps are left.
    std::optional<int> run(int source, int sink, StepBudget& budget);
    int flowOn(int arc) const { return m_arcs[arc + 1].room; }

private:
    /// Each arc is followed by its reverse.
    struct Arc {
        int to = 0;
        int room = 0;
        int next = -1; ///< The next one from the same node.
        Price price;
    };

    Price reduced(int from, const Arc& arc) const
    {
        return arc.price.plus(m_potential[from]).plus(m_potential[arc.to], -1);
    }
    bool findDistances(int source, int sink, const StepBudget& budget);
    bool push(int node, int sink);

    std::vector<Arc> m_arcs;
    std::vector<int> m_first; ///< By node: its first arc.
    std::vector<int> m_untried;
    std::vector<bool> m_onPath;
    std::vector<Price> m_potential;
};

} // namespace fairteams
