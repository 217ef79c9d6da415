#pragma once

#include "core/objective/Instance.h"
#include "core/solve/optimise/TeamPool.h"
#include <bit>

namespace fairteams {

/// The wishes for friends as sets of units, without the friends whom a rule keeps away.
class WishMasks
{
public:
    /// How the wishes of a team in the making stand.
    struct Progress {
        int lost = 0;       ///< Beyond those that no split grants.
        UnitSet wanted = 0; ///< The friends who could still grant one of the others.
    };

    /// It is empty unless their line is within the level.
    WishMasks(const Instance& instance, int lastLevel);

    int hopeless() const { return count(m_hopeless); }
    /// `open` may still join.
    Progress progressOf(UnitSet members, UnitSet open) const;
    /// Those who have a wish that none of the others grants.
    UnitSet friendlessAmong(UnitSet units) const;
    /// Their wishes, of which a unit may have several.
    int lostIn(UnitSet units) const;

private:
    struct Wish {
        UnitSet unit;
        UnitSet friends;
    };

    std::vector<Wish> m_wishes;
    std::vector<std::vector<UnitSet>> m_byUnit; ///< Without the hopeless.
    UnitSet m_wishers = 0;
    std::vector<UnitSet> m_hopeless; ///< The unit of each such wish.
};

/// By unit: those with whom it may not share a team. It may be among them itself.
std::vector<UnitSet> rivalSetsOf(const Instance& instance);

} // namespace fairteams
