#include "core/solve/optimise/SizeChoices.h"

#include "core/base/Limits.h"

#include <algorithm>
#include <bitset>
#include <numeric>
#include <queue>

namespace fairteams {

namespace {

class SizeLister
{
public:
    SizeLister(const Instance& instance, qint64 sizeCeiling, qint64 orderCeiling)
        : m_instance(instance)
        , m_sizeCeiling(sizeCeiling)
        , m_orderCeiling(orderCeiling)
        , m_least(instance.teams())
    {
        for (const Unit& unit : instance.units) {
            m_largestGroups.push_back(unit.size());
            m_sums |= m_sums << unit.size();
            if (unit.pin != unpinned)
                m_least[unit.pin] += unit.size();
        }
        std::ranges::sort(m_largestGroups, std::greater());
        std::partial_sum(m_largestGroups.begin(), m_largestGroups.end(), m_largestGroups.begin());
    }

    SizeChoices list()
    {
        extend(count(m_instance.people), count(m_instance.people), 0, 0);
        return m_choices;
    }

private:
    /// The least that the last teams can cost if they share these people.
    qint64 restFloor(int teams, qint64 people, qint64 asked) const
    {
        if (teams == 0 || m_instance.sizeGoal == SizeGoal::Free)
            return 0;
        const qint64 excess = m_instance.sizeGoal == SizeGoal::Own ? qAbs(people - asked) : people;
        return evenSquares(excess, teams);
    }

    void extend(int people, int asked, qint64 cost, int ascents)
    {
        // 462 is the most that 12 people can give.
        constexpr int mostChoices = 500;
        constexpr int mostSteps = 300'000;
        const int team = count(m_sizes);
        const int later = m_instance.teams() - team - 1;
        if (later < 0) {
            if (std::ranges::max(m_sizes) >= m_largestGroups.front())
                m_choices.sizes.push_back(m_sizes);
            return;
        }
        const bool even = m_instance.sizeGoal == SizeGoal::Even;
        const bool descending = even && m_orderCeiling == 0;
        int least = qMax(later == 0 ? people : 1, m_least[team]);
        if (descending)
            least = std::max(
                {least, (people + later) / (later + 1), m_largestGroups[team] - count(m_instance.people) + people});
        int most = descending && team > 0 ? qMin(m_sizes.back(), people - later) : people - later;
        if (!m_instance.ranges.empty()) {
            least = qMax(least, m_instance.ranges[team].least);
            most = qMin(most, m_instance.ranges[team].most);
        }
        const int askedLater = asked - m_instance.targets[team];
        for (int size = least; size <= most && m_choices.complete; ++size) {
            if (!m_sums[size] || !m_sums[people - size])
                continue;
            ++m_steps;
            m_choices.complete = count(m_choices.sizes) < mostChoices && m_steps < mostSteps;
            const qint64 nextCost = cost + m_instance.sizeCost(team, size);
            const int nextAscents = ascents + (even && team > 0 && m_sizes.back() < size ? 1 : 0);
            if (nextCost + restFloor(later, people - size, askedLater) > m_sizeCeiling || nextAscents > m_orderCeiling)
                continue;
            m_sizes.push_back(size);
            extend(people - size, askedLater, nextCost, nextAscents);
            m_sizes.pop_back();
        }
    }

    const Instance& m_instance;
    qint64 m_sizeCeiling;
    qint64 m_orderCeiling;
    std::vector<int> m_least;                      ///< By team: the people pinned to it.
    std::vector<int> m_largestGroups;              ///< The people in the largest group, the two largest, and so on.
    std::bitset<limits::maxPeople + 1> m_sums = 1; ///< The numbers of people that whole units can make.
    std::vector<int> m_sizes;
    SizeChoices m_choices;
    int m_steps = 0;
};

} // namespace

qint64 sizeFloor(const Instance& instance)
{
    // Teams start with their pinned people or, if nobody is pinned, with one of the largest groups each. The others
    // then go, one by one, where they cost least.
    std::vector<int> sizes(instance.teams());
    std::vector<int> groups;
    for (const Unit& unit : instance.units) {
        groups.push_back(unit.size());
        if (unit.pin != unpinned)
            sizes[unit.pin] += unit.size();
    }
    if (std::ranges::max(sizes) == 0) {
        std::ranges::sort(groups, std::greater());
        std::vector<int> order(sizes.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, std::greater(), [&](int team) { return instance.targets[team]; });
        const int ranks = instance.sizeGoal == SizeGoal::Even ? count(sizes) : 1;
        for (int rank = 0; rank < ranks; ++rank)
            sizes[order[rank]] = groups[rank];
    }
    const auto marginal = [&](int team) {
        return std::pair(instance.sizeCost(team, sizes[team]) - instance.sizeCost(team, sizes[team] + 1), team);
    };
    std::priority_queue<std::pair<qint64, int>> cheapest;
    for (int team = 0; team < count(sizes); ++team)
        cheapest.push(marginal(team));
    for (int seated = std::accumulate(sizes.begin(), sizes.end(), 0); seated < count(instance.people); ++seated) {
        const int team = cheapest.top().second;
        cheapest.pop();
        ++sizes[team];
        cheapest.push(marginal(team));
    }
    qint64 floor = 0;
    for (int team = 0; team < count(sizes); ++team)
        floor += instance.sizeCost(team, sizes[team]);
    return floor;
}

SizeChoices sizeChoices(const Instance& instance, qint64 sizeCeiling, qint64 orderCeiling)
{
    return SizeLister(instance, sizeCeiling, orderCeiling).list();
}

} // namespace fairteams
