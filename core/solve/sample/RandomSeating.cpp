#include "core/solve/sample/RandomSeating.h"

#include <algorithm>
#include <numeric>

namespace fairteams {

int pickWeighted(const std::vector<long double>& weights, Random& random)
{
    long double ticket = random.fraction() * std::accumulate(weights.begin(), weights.end(), 0.0L);
    int picked = 0;
    for (int at = 0; at < count(weights) && ticket >= 0; ++at) {
        if (weights[at] > 0)
            picked = at;
        ticket -= weights[at];
    }
    return picked;
}

RandomSeating::RandomSeating(const Instance& instance, std::vector<int> sizes)
    : m_instance(instance)
    , m_totals(instance.objective.spread, instance.teams())
    , m_sizes(std::move(sizes))
    , m_pinnedTeamOf(instance.units.size(), noPlace)
    , m_free(m_sizes)
{
    for (int unit = 0; unit < count(instance.units); ++unit) {
        const Unit& each = instance.units[unit];
        if (each.pin != unpinned) {
            m_pinnedTeamOf[unit] = each.pin;
            if (!m_sizes.empty())
                m_free[each.pin] -= each.size();
        } else if (each.size() > 1 && !m_sizes.empty()) {
            m_groups.emplace_back(unit, 0);
        } else {
            m_singles.push_back(unit);
        }
    }
    m_freeAfterPins = m_free;
    for (auto& [unit, mostWays] : m_groups)
        mostWays = weighSeatings(instance.units[unit].size());
    std::stable_partition(m_singles.begin(), m_singles.end(),
                          [&](int unit) { return !instance.units[unit].aparts.empty(); });
}

bool RandomSeating::shuffle(Random& random, StepBudget& budget)
{
    m_teamOf = m_pinnedTeamOf;
    m_free = m_freeAfterPins;
    budget.spend(10 + count(m_teamOf) / 4);
    for (const auto& [unit, mostWays] : m_groups) {
        budget.spend(10 + 2 * m_instance.teams() * m_instance.units[unit].size());
        if (!seatGroup(unit, mostWays, random))
            return false;
    }
    m_seats.clear();
    for (int team = 0; team < count(m_free); ++team)
        m_seats.insert(m_seats.end(), m_free[team], team);
    for (const int unit : m_singles) {
        budget.spend(4 + 2 * count(m_instance.units[unit].aparts));
        int team = 0;
        if (m_sizes.empty()) {
            team = random.below(m_instance.teams());
        } else {
            team = std::exchange(m_seats[random.below(count(m_seats))], m_seats.back());
            m_seats.pop_back();
        }
        if (!seat(unit, team))
            return false;
    }
    return true;
}

/// Fills m_ways with the ways to seat so many people in each team, up to a common factor, and gives their sum.
long double RandomSeating::weighSeatings(int people)
{
    const long double most = std::ranges::max(m_sizes);
    m_ways.assign(m_free.size(), 1);
    for (int team = 0; team < count(m_free); ++team) {
        for (int person = 0; person < people; ++person)
            m_ways[team] *= qMax(0, m_free[team] - person) / most;
    }
    return std::accumulate(m_ways.begin(), m_ways.end(), 0.0L);
}

/// Equal to giving each of the group's people a seat by chance and rejecting the shuffle unless all are in one team,
/// without the rejections that would be the same for every outcome.
bool RandomSeating::seatGroup(int unit, long double mostWays, Random& random)
{
    const int people = m_instance.units[unit].size();
    if (random.fraction() * mostWays >= weighSeatings(people))
        return false;
    const int team = pickWeighted(m_ways, random);
    m_free[team] -= people;
    return seat(unit, team);
}

bool RandomSeating::seat(int unit, int team)
{
    for (const int apart : m_instance.units[unit].aparts) {
        if (std::ranges::any_of(m_instance.aparts[apart], [&](int other) { return m_teamOf[other] == team; }))
            return false;
    }
    m_teamOf[unit] = team;
    return true;
}

qint64 RandomSeating::spread()
{
    if (!m_totals.term->isOn() || m_sizes.empty())
        return 0;
    std::ranges::fill(m_totals.totals, 0);
    for (int unit = 0; unit < count(m_teamOf); ++unit)
        m_totals.totals[m_teamOf[unit]] += m_totals.term->skills[unit];
    const auto [weakest, strongest] = m_totals.range(m_sizes);
    return strongest - weakest;
}

} // namespace fairteams
