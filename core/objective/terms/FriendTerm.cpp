#include "core/objective/terms/FriendTerm.h"

namespace fairteams {

qint64 FriendTerm::Tally::recount(const UnitMove& move, Cost& cost)
{
    qint64 steps = 2 + count(m_term->namedIn[move.unit]);
    qint64& unhappy = cost[m_term->level];
    m_teamOf[move.unit] = move.sign > 0 ? move.team : -1;
    for (const int wish : m_term->own[move.unit]) {
        if (const std::vector<int>& friends = m_term->wishes[wish].friends; move.sign > 0) {
            m_granted[wish] =
                static_cast<int>(std::ranges::count(friends, move.team, [&](int unit) { return m_teamOf[unit]; }));
            steps += count(friends);
        }
        if (m_granted[wish] == 0)
            unhappy += move.sign;
    }
    for (const int wish : m_term->namedIn[move.unit]) {
        if (m_teamOf[m_term->wishes[wish].unit] == move.team) {
            unhappy -= m_granted[wish] == 0 ? 1 : 0;
            m_granted[wish] += move.sign;
            unhappy += m_granted[wish] == 0 ? 1 : 0;
        }
    }
    return steps;
}

int FriendTerm::Tally::changeOfMove(int unit, int team) const
{
    const auto isThere = [&](int other) { return m_teamOf[other] == team; };
    int change = 0;
    for (const int wish : m_term->own[unit])
        change += int{m_granted[wish] > 0} - int{std::ranges::any_of(m_term->wishes[wish].friends, isThere)};
    for (const int wish : m_term->namedIn[unit]) {
        const int home = m_teamOf[m_term->wishes[wish].unit];
        change += int{home == m_teamOf[unit] && m_granted[wish] == 1} - int{home == team && m_granted[wish] == 0};
    }
    return change;
}

void FriendTerm::add(Wanted wish)
{
    own[wish.unit].push_back(count(wishes));
    for (const int unit : wish.friends)
        namedIn[unit].push_back(count(wishes));
    wishes.push_back(std::move(wish));
}

void FriendTerm::addTeamCost(const WholeTeam& team, Cost& cost) const
{
    if (!isOn())
        return;
    for (const int unit : team.units) {
        for (const int wish : own[unit]) {
            const std::vector<int>& friends = wishes[wish].friends;
            cost[level] += std::ranges::find_first_of(friends, team.units) == friends.end() ? 1 : 0;
        }
    }
}

qint64 FriendTerm::floor(int atLevel, const std::vector<int>& sizes) const
{
    if (atLevel != level)
        return 0;
    // Nobody has a friend in a team of one.
    int company = 0;
    for (const int size : sizes) {
        if (size > 1)
            company += size;
    }
    return qMax(hopeless, count(wishes) - company);
}

void FriendTerm::addKey(int unit, int lastLevel, Key& key) const
{
    if (!isOn() || level > lastLevel || (own[unit].empty() && namedIn[unit].empty()))
        return;
    key.push_back(unit);
    for (const int wish : own[unit]) {
        key.push_back(count(wishes[wish].friends));
        key.insert(key.end(), wishes[wish].friends.begin(), wishes[wish].friends.end());
    }
}

} // namespace fairteams
