#pragma once

#include "core/objective/Instance.h"

namespace fairteams {

/// The units of an instance in kinds and its teams in classes, which is what an exact search chooses among.
struct SearchSpace {
    /// Units that no rule and no line tells apart.
    struct Kind {
        const Unit* unit;
        const std::vector<Holding>* holdings;
        qint64 skill; ///< 0 unless the spread counts.
        std::vector<int> units;
        int left;
    };

    /// Teams that nothing tells apart.
    struct TeamClass {
        std::vector<int> teams;
        std::vector<int> pinnedKinds;
        std::vector<int> leastHeld; ///< By trait.
        std::vector<int> mostHeld;
    };

    std::vector<Kind> kinds; ///< Strongest first, by the person; pinned ones last.
    int freeKinds = 0;
    std::vector<TeamClass> classes;
    std::vector<SizeClass> open;  ///< By class: its size, and its teams that are not filled yet.
    std::vector<int> holdersLeft; ///< By trait, up to the last level.
};

SearchSpace searchSpaceFor(const Instance& instance, const std::vector<int>& sizes, const Cost& ceilings,
                           int lastLevel);

} // namespace fairteams
