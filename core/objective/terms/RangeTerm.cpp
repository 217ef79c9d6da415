#include "core/objective/terms/RangeTerm.h"

#include <limits>
#include <numeric>

namespace fairteams {

qint64 RangeTerm::Tally::remeasure(const UnitMove& move, Cost& cost)
{
    std::vector<int>& members = m_members[move.team];
    Ends& ends = m_ends[move.team];
    const Ends own = m_term->byUnit[move.unit];
    qint64 steps = 3;
    cost[m_term->level] -= ends.highest - ends.lowest;
    if (move.sign > 0) {
        ends = members.empty() ? own : ends.with(own);
        m_seat[move.unit] = count(members);
        members.push_back(move.unit);
    } else {
        m_seat[members.back()] = m_seat[move.unit];
        members[m_seat[move.unit]] = members.back();
        members.pop_back();
        if (own.lowest == ends.lowest || own.highest == ends.highest) {
            ends = m_term->endsOf(members);
            steps += count(members) / 3;
        }
    }
    cost[m_term->level] += ends.highest - ends.lowest;
    return steps;
}

RangeTerm::Ends RangeTerm::endsOf(std::span<const int> units) const
{
    Ends ends = units.empty() ? Ends() : byUnit[units.front()];
    for (const int unit : units)
        ends = ends.with(byUnit[unit]);
    return ends;
}

void RangeTerm::addTeamCost(const WholeTeam& team, Cost& cost) const
{
    if (isOn()) {
        const Ends ends = endsOf(team.units);
        cost[level] += ends.highest - ends.lowest;
    }
}

qint64 RangeTerm::floor(int atLevel, const std::vector<int>& sizes) const
{
    if (atLevel != level)
        return 0;
    qint64 least = 0;
    if (const std::optional<std::vector<int>> cut = bestCut(sorted, sizes)) {
        for (int first = 0; const int size : *cut) {
            least += sorted[first + size - 1] - sorted[first];
            first += size;
        }
        return least;
    }
    // At best the cuts fall into the widest gaps.
    std::vector<qint64> gaps(sorted.size());
    std::adjacent_difference(sorted.begin(), sorted.end(), gaps.begin());
    std::sort(gaps.begin() + 1, gaps.end());
    return std::accumulate(gaps.begin() + 1, gaps.end() - (count(sizes) - 1), least);
}

std::optional<std::vector<int>> bestCut(const std::vector<qint64>& sorted, const std::vector<int>& sizes)
{
    // A state says how many teams of each size are cut off, as the digits of one number.
    constexpr qint64 mostStates = 300'000;
    const std::vector<SizeClass> classes = sizeClasses(sizes);
    std::vector<int> strides{1};
    for (const SizeClass& each : classes) {
        if (qint64{strides.back()} * (each.teams + 1) > mostStates)
            return std::nullopt;
        strides.push_back(strides.back() * (each.teams + 1));
    }
    std::vector<qint64> spans(strides.back(), std::numeric_limits<qint64>::max());
    std::vector<int> seated(strides.back());
    std::vector<int> lastClass(strides.back());
    spans.front() = 0;
    for (int state = 0; state < strides.back(); ++state) {
        for (int at = 0; at < count(classes); ++at) {
            if (state % strides[at + 1] / strides[at] == classes[at].teams)
                continue;
            const int next = state + strides[at];
            seated[next] = seated[state] + classes[at].size;
            if (const qint64 span = spans[state] + sorted[seated[next] - 1] - sorted[seated[state]]; span < spans[next])
                std::tie(spans[next], lastClass[next]) = std::pair(span, at);
        }
    }
    std::vector<int> order;
    for (int state = strides.back() - 1; state > 0; state -= strides[lastClass[state]])
        order.push_back(classes[lastClass[state]].size);
    std::ranges::reverse(order);
    return order;
}

} // namespace fairteams
