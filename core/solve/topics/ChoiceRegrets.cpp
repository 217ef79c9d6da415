#include "core/solve/topics/ChoiceRegrets.h"

#include "core/solve/topics/TopicFlow.h"

namespace fairteams {

namespace {

using Table = std::vector<std::vector<qint64>>;

/// Any weights give valid regrets. With these and the most ranks, sums stay within 64 bits.
qint64 weighed(const Cost& cost, const ChoiceTerm& choices, int lastLevel)
{
    const qint64 overNextLine = choices.lines <= 6 ? 64 : 8;
    qint64 sum = 0;
    for (int level = choices.level; level < choices.level + choices.lines && level <= lastLevel; ++level)
        sum = sum * overNextLine + cost[level];
    return sum;
}

/// By person and team.
Table pricesOf(const Instance& instance, int lastLevel)
{
    const ChoiceTerm& choices = instance.objective.choices;
    std::vector<qint64> byRank{0};
    for (int rank = 1; rank <= choices.lines; ++rank) {
        Cost cost = instance.objective.zeroCost();
        cost[choices.level + choices.lines - rank] = 1;
        byRank.push_back(weighed(cost, choices, lastLevel));
    }
    Table prices(instance.people.size());
    for (int unit = 0; unit < count(instance.units); ++unit) {
        for (int at = 0; at < instance.units[unit].size(); ++at) {
            for (int team = 0; team < instance.teams(); ++team)
                prices[instance.units[unit].people[at]].push_back(byRank[choices.byUnit[unit][at].rankOf(team)]);
        }
    }
    return prices;
}

/// The cheapest way to pass a person on from each team to each other. The last node stands for a change of size.
Table passingPrices(const Instance& instance, const Table& prices, const TopicSeats& seats)
{
    const int teams = instance.teams();
    qint64 dearest = 1;
    for (const std::vector<qint64>& own : prices)
        dearest = std::max(dearest, std::ranges::max(own));
    const qint64 barred = dearest * (teams + 1);

    Table ways(teams + 1, std::vector(teams + 1, barred));
    for (int person = 0; person < count(prices); ++person) {
        const int home = seats.topicOf[person];
        for (int team = 0; team < teams; ++team)
            ways[home][team] = std::min(ways[home][team], prices[person][team] - prices[person][home]);
    }
    ways[teams][teams] = 0;
    for (int team = 0; team < teams; ++team) {
        ways[team][teams] = seats.sizes[team] < instance.ranges[team].most ? 0 : barred;
        ways[teams][team] = seats.sizes[team] > instance.ranges[team].least ? 0 : barred;
    }
    for (int via = 0; via <= teams; ++via) {
        for (std::vector<qint64>& from : ways) {
            for (int to = 0; to <= teams; ++to)
                from[to] = std::max(-barred, std::min(from[to], from[via] + ways[via][to]));
        }
    }
    return ways;
}

} // namespace

ChoiceRegrets::ChoiceRegrets(const Instance& instance, const Cost& ceilings, int lastLevel, StepBudget& budget)
    : m_byUnit(instance.units.size(), std::vector<qint64>(instance.teams()))
    , m_seatPrices(instance.teams())
{
    const int teams = instance.teams();
    const Table prices = pricesOf(instance, lastLevel);
    // The distances from any one node are dual prices. Their sum leaves no regret at 0 that need not be.
    const qint64 scale = teams + 1;
    if (const std::optional<TopicSeats> seats = seatByFlow(instance, {std::vector(teams, Running::Yes)}, budget)) {
        for (const std::vector<qint64>& from : passingPrices(instance, prices, *seats)) {
            for (int team = 0; team < teams; ++team)
                m_seatPrices[team] += from[team] - from[teams];
        }
    }
    budget.spend(scale * scale * scale);

    m_room = scale * weighed(ceilings, instance.objective.choices, lastLevel);
    for (int team = 0; team < teams; ++team) {
        const SizeRange range = instance.ranges[team];
        const int size = m_seatPrices[team] < 0 ? std::min(range.most, count(instance.people)) : range.least;
        m_room -= m_leastSeatPrices.emplace_back(m_seatPrices[team] * size);
    }
    for (int person = 0; person < count(prices); ++person) {
        std::vector<qint64> net(teams);
        for (int team = 0; team < teams; ++team)
            net[team] = scale * prices[person][team] - m_seatPrices[team];
        const qint64 least = std::ranges::min(net);
        m_room -= least;
        for (int team = 0; team < teams; ++team)
            m_byUnit[instance.unitOf[person]][team] += net[team] - least;
    }
}

} // namespace fairteams
