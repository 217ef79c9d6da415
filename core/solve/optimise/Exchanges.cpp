#include "core/solve/optimise/Exchanges.h"

#include "core/cells/ValueGroups.h"

namespace fairteams {

Exchanges::Exchanges(const IncrementalCost& split, int level, Random& random)
    : m_split(split)
    , m_instance(split.instance())
    , m_random(random)
    , m_keepsValues(m_instance.objective.same.isOn() && level >= firstGoalLevel)
    , m_keepsSizes(m_instance.sizeGoal != SizeGoal::Free && level >= firstGoalLevel &&
                   split.sizes() == m_instance.targets)
    , m_grantsWishes(!m_instance.objective.friends.wishes.empty() && m_instance.objective.friends.level <= level)
    , m_nearInLevel(m_instance.objective.ranges.isOn() && m_instance.objective.ranges.level <= level)
    , m_order(random.permutation(count(m_instance.units)))
    , m_rank(m_order.size())
    , m_groups(m_order.size())
{
    const Objective& objective = m_instance.objective;
    std::ranges::stable_sort(m_order, {}, [&](int unit) {
        return std::pair(groupOf(unit), m_nearInLevel ? objective.ranges.byUnit[unit].lowest : 0);
    });
    for (int first = 0, end = 0; first < count(m_order); first = end) {
        while (end < count(m_order) && groupOf(m_order[end]) == groupOf(m_order[first]))
            ++end;
        for (int at = first; at < end; ++at) {
            m_rank[m_order[at]] = at;
            m_groups[m_order[at]] = {first, end - first};
        }
    }
    for (const int unit : m_order) {
        for (const Holding& holding : objective.counts.holdings[unit]) {
            if (const Trait& trait = objective.counts.traits[holding.trait];
                (trait.shape == Shape::Alone || trait.shape == Shape::Parted) && trait.level <= level) {
                m_kinds.resize(qMax(count(m_kinds), holding.trait + 1));
                m_kinds[holding.trait].push_back(unit);
            }
        }
    }
    std::erase(m_kinds, std::vector<int>());
}

int Exchanges::groupOf(int unit) const
{
    return m_keepsValues ? m_instance.objective.same.groupOf[unit] : anyGroup;
}

bool Exchanges::begin(Exchange& exchange, int first, int second) const
{
    exchange.a = m_split.teamOf()[first];
    exchange.b = m_split.teamOf()[second];
    if (exchange.a == exchange.b || (m_keepsValues && !m_instance.objective.same.agree(first, second)))
        return false;
    exchange.out.clear();
    exchange.in.clear();
    exchange.gain = 0;
    add(exchange, first, true);
    return true;
}

bool Exchanges::proposeSwap(Exchange& exchange, int first, int second) const
{
    if (!begin(exchange, first, second))
        return false;
    add(exchange, second, false);
    return exchange.gain == 0 && !exchange.out.isEmpty();
}

bool Exchanges::propose(Exchange& exchange)
{
    const auto [first, second] = pickPair();
    if (!begin(exchange, first, second))
        return false;
    const int shape = m_random.below(12);
    if (shape < 3)
        add(exchange, companionOf(first), true);
    const bool sizesChange = !m_keepsSizes && shape % 3 == 0;
    if (!sizesChange) {
        add(exchange, second, false);
        for (int tries = 0; exchange.gain != 0 && tries < 6; ++tries)
            add(exchange, companionOf(exchange.gain > 0 ? first : second), exchange.gain > 0);
    }
    return (exchange.gain == 0 ? !exchange.out.isEmpty() : !m_keepsSizes) &&
           m_split.sizes()[exchange.a] + exchange.gain > 0 && m_split.sizes()[exchange.b] - exchange.gain > 0;
}

std::pair<int, int> Exchanges::pickPair()
{
    const int units = count(m_order);
    const int way = m_grantsWishes || m_nearInLevel || m_keepsValues || !m_kinds.empty() ? m_random.below(16) : 0;
    if (m_grantsWishes && way < 6)
        return pickForWish();
    if (!m_kinds.empty() && way >= 6 && way < 9) {
        const std::vector<int>& holders = m_kinds[m_random.below(count(m_kinds))];
        const int mover = anyOf(holders);
        return {mover, mateOf(anyOf(holders))};
    }
    const int first = m_random.below(units);
    if (m_nearInLevel && way < 12) {
        const int reach = 2 * units / m_instance.teams() + 2;
        return {first, m_order[qBound(0, m_rank[first] - reach + m_random.below(2 * reach + 1), units - 1)]};
    }
    const auto [start, length] = groupOf(first) == anyGroup ? std::pair(0, units) : m_groups[first];
    return {first, m_order[start + m_random.below(length)]};
}

/// Someone takes the place of a friend's team-mate, or the friend that of theirs. Those without a friend go first.
std::pair<int, int> Exchanges::pickForWish()
{
    const std::vector<FriendTerm::Wanted>& wishes = m_instance.objective.friends.wishes;
    int wish = m_random.below(count(wishes));
    for (int tries = 0; tries < 3 && m_split.tally<FriendTerm>().isGranted(wish); ++tries)
        wish = m_random.below(count(wishes));
    const int own = wishes[wish].unit;
    const int wanted = wishes[wish].friends.empty() ? own : anyOf(wishes[wish].friends);
    return m_random.below(2) == 0 ? std::pair(own, mateOf(wanted)) : std::pair(wanted, mateOf(own));
}

/// A team-mate, and mostly one with whom a wish links the unit.
int Exchanges::companionOf(int unit)
{
    const FriendTerm& term = m_instance.objective.friends;
    if (m_grantsWishes && m_random.below(4) > 0) {
        const auto isMate = [&](int other) { return m_split.teamOf()[other] == m_split.teamOf()[unit]; };
        UnitList linked;
        for (const int wish : term.own[unit])
            std::ranges::copy_if(term.wishes[wish].friends, std::back_inserter(linked), isMate);
        for (int at = 0; at < qMin(count(term.namedIn[unit]), 16); ++at) {
            if (const int other = term.wishes[term.namedIn[unit][at]].unit; isMate(other))
                linked.append(other);
        }
        if (!linked.isEmpty())
            return linked[m_random.below(count(linked))];
    }
    return mateOf(unit);
}

void Exchanges::add(Exchange& exchange, int unit, bool goesOut) const
{
    UnitList& side = goesOut ? exchange.out : exchange.in;
    if (m_instance.units[unit].pin != unpinned || std::ranges::find(side, unit) != side.end())
        return;
    side.append(unit);
    exchange.gain += goesOut ? -m_instance.units[unit].size() : m_instance.units[unit].size();
}

} // namespace fairteams
