#include "core/solve/optimise/WishMasks.h"

namespace fairteams {

std::vector<UnitSet> rivalSetsOf(const Instance& instance)
{
    std::vector<UnitSet> rivals(instance.units.size());
    for (int unit = 0; unit < count(rivals); ++unit) {
        for (const int apart : instance.units[unit].aparts) {
            for (const int other : instance.aparts[apart])
                rivals[unit] |= UnitSet{1} << other;
        }
        for (int other = 0; other < count(rivals) && instance.objective.same.isOn(); ++other)
            rivals[unit] |= UnitSet{!instance.objective.same.agree(unit, other)} << other;
    }
    return rivals;
}

WishMasks::WishMasks(const Instance& instance, int lastLevel)
    : m_byUnit(instance.units.size())
{
    const FriendTerm& term = instance.objective.friends;
    if (!term.isOn() || term.level > lastLevel)
        return;
    const std::vector<UnitSet> rivals = rivalSetsOf(instance);
    for (const FriendTerm::Wanted& wish : term.wishes) {
        UnitSet friends = 0;
        for (const int unit : wish.friends)
            friends |= UnitSet{1} << unit;
        friends &= ~rivals[wish.unit];
        m_wishes.push_back({UnitSet{1} << wish.unit, friends});
        if (friends == 0) {
            m_hopeless.push_back(UnitSet{1} << wish.unit);
            continue;
        }
        m_byUnit[wish.unit].push_back(friends);
        m_wishers |= UnitSet{1} << wish.unit;
    }
}

WishMasks::Progress WishMasks::progressOf(UnitSet members, UnitSet open) const
{
    Progress progress;
    for (UnitSet left = members & m_wishers; left != 0; left &= left - 1) {
        for (const UnitSet friends : m_byUnit[std::countr_zero(left)]) {
            if ((friends & members) != 0)
                continue;
            const UnitSet inReach = friends & open;
            if (inReach == 0)
                ++progress.lost;
            else if (progress.wanted == 0 || std::has_single_bit(inReach))
                progress.wanted = inReach;
        }
    }
    return progress;
}

UnitSet WishMasks::friendlessAmong(UnitSet units) const
{
    UnitSet friendless = 0;
    for (const auto [unit, friends] : m_wishes)
        friendless |= (friends & units) == 0 ? unit : 0;
    return friendless & units;
}

int WishMasks::lostIn(UnitSet units) const
{
    int lost = progressOf(units, 0).lost;
    for (const UnitSet unit : m_hopeless)
        lost += (unit & units) != 0 ? 1 : 0;
    return lost;
}

} // namespace fairteams
