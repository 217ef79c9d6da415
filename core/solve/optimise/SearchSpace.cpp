#include "core/solve/optimise/SearchSpace.h"

#include <algorithm>
#include <map>

namespace fairteams {

namespace {

void sortIntoKinds(SearchSpace& space, const Instance& instance, int lastLevel)
{
    const Objective& objective = instance.objective;
    for (const std::vector<int>& units : instance.alikeUnits(lastLevel)) {
        const int first = units.front();
        space.kinds.push_back({&instance.units[first], &objective.counts.holdings[first],
                               lastLevel >= objective.spread.level ? objective.spread.skills[first] : 0, units,
                               count(units)});
        space.freeKinds += instance.units[first].pin == unpinned ? 1 : 0;
    }
    std::ranges::stable_sort(space.kinds, [](const SearchSpace::Kind& first, const SearchSpace::Kind& second) {
        const Unit& a = *first.unit;
        const Unit& b = *second.unit;
        return std::tuple(a.pin == unpinned, first.skill * b.size(), a.size(), a.aparts.size()) >
               std::tuple(b.pin == unpinned, second.skill * a.size(), b.size(), b.aparts.size());
    });
}

void sortIntoClasses(SearchSpace& space, const std::vector<int>& sizes, bool labelled)
{
    std::vector<std::vector<int>> pinnedKinds(sizes.size());
    for (int kind = space.freeKinds; kind < count(space.kinds); ++kind) {
        std::vector<int>& kinds = pinnedKinds[space.kinds[kind].unit->pin];
        kinds.insert(kinds.end(), space.kinds[kind].left, kind);
    }
    // Teams with pins come first, as they are filled first. Small teams go before large ones.
    std::map<std::tuple<bool, int, int>, SearchSpace::TeamClass> classes;
    for (int team = 0; team < count(sizes); ++team) {
        const bool free = pinnedKinds[team].empty();
        SearchSpace::TeamClass& teamClass = classes[{free, sizes[team], free && !labelled ? -1 : team}];
        teamClass.teams.push_back(team);
        teamClass.pinnedKinds = pinnedKinds[team];
    }
    for (auto& [key, teamClass] : classes) {
        space.open.push_back({std::get<1>(key), count(teamClass.teams)});
        space.classes.push_back(std::move(teamClass));
    }
}

/// A team cannot have so many holders, or so few, that its level passes the ceiling with all else at its floor.
void boundHoldings(SearchSpace& space, const CountTerms& counts, const Cost& ceilings, Cost least)
{
    std::vector<qint64> floors;
    for (int trait = 0; trait < count(space.holdersLeft); ++trait) {
        floors.push_back(counts.traitFloor(counts.traits[trait], space.holdersLeft[trait], space.open));
        least[counts.traits[trait].level] += floors.back();
    }
    for (int at = 0; at < count(space.classes); ++at) {
        const int size = space.open[at].size;
        --space.open[at].teams;
        for (int index = 0; index < count(floors); ++index) {
            const Trait& trait = counts.traits[index];
            const auto excess = [&](int held) {
                return counts.costOf(trait, held, size) + counts.traitFloor(trait, trait.holders - held, space.open) -
                       floors[index];
            };
            int most = qMin(size, trait.holders);
            while (most > 0 && least[trait.level] + excess(most) > ceilings[trait.level])
                --most;
            int fewest = 0;
            while (fewest < most && least[trait.level] + excess(fewest) > ceilings[trait.level])
                ++fewest;
            space.classes[at].leastHeld.push_back(fewest);
            space.classes[at].mostHeld.push_back(most);
        }
        ++space.open[at].teams;
    }
}

} // namespace

SearchSpace searchSpaceFor(const Instance& instance, const std::vector<int>& sizes, const Cost& ceilings, int lastLevel)
{
    const Objective& objective = instance.objective;
    SearchSpace space;
    for (const Trait& trait : objective.counts.traits) {
        if (trait.level <= lastLevel)
            space.holdersLeft.push_back(trait.holders);
    }
    sortIntoKinds(space, instance, lastLevel);
    sortIntoClasses(space, sizes, objective.tellsTeamsApart(lastLevel));
    boundHoldings(space, objective.counts, ceilings, objective.counts.sizeCost(sizes, objective.zeroCost()));
    return space;
}

} // namespace fairteams
