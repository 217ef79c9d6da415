#pragma once

#include "core/base/Random.h"
#include "core/objective/IncrementalCost.h"

namespace fairteams {

/// The units `out` go from team `a` to team `b`, and the units `in` come back.
struct Exchange {
    UnitList out;
    int a = 0;
    UnitList in;
    int b = 0;
    int gain = 0; ///< The people that team `a` has more afterwards.
};

/// Proposes exchanges by chance, mostly such as the goals up to a level could like: towards a friend, towards someone
/// of one's kind, with someone of about one's level, and among those who share the value that is kept the same.
class Exchanges
{
public:
    Exchanges(const IncrementalCost& split, int level, Random& random);

    /// False if this try gave none. It moves no pin, and leaves no team empty.
    bool propose(Exchange& exchange);
    /// The two alone. False if they differ in size, or in a value that is kept the same, or one is pinned.
    bool proposeSwap(Exchange& exchange, int first, int second) const;

private:
    int anyOf(const std::vector<int>& units) { return units[m_random.below(count(units))]; }
    int mateOf(int unit) { return anyOf(m_split.members(m_split.teamOf()[unit])); }
    int groupOf(int unit) const;
    std::pair<int, int> pickPair();
    std::pair<int, int> pickForWish();
    int companionOf(int unit);
    bool begin(Exchange& exchange, int first, int second) const;
    void add(Exchange& exchange, int unit, bool goesOut) const;

    const IncrementalCost& m_split;
    const Instance& m_instance;
    Random& m_random;
    bool m_keepsValues;
    bool m_keepsSizes;
    bool m_grantsWishes;
    bool m_nearInLevel;
    std::vector<int> m_order;                  ///< The units by group, and then by level.
    std::vector<int> m_rank;                   ///< By unit: its position there.
    std::vector<std::pair<int, int>> m_groups; ///< By unit: the start and the length of its group there.
    std::vector<std::vector<int>> m_kinds;     ///< The holders of each value whose holders should not be alone.
};

} // namespace fairteams
