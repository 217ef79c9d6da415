#include "core/plan/Draft.h"

#include "core/plan/meetings/RepeatBound.h"

#include <algorithm>
#include <map>
#include <numeric>

namespace fairteams {

namespace {

void forgetEarlierTeams(Instance& instance)
{
    const auto isEarlierTeam = [&](const Trait& trait) { return trait.level == instance.repeatLevel(); };
    for (Unit& unit : instance.units) {
        std::erase_if(unit.holdings, [&](const Holding& held) { return isEarlierTeam(instance.traits[held.trait]); });
        unit.visited.clear();
    }
    // They are the last traits, so the others keep their positions.
    std::erase_if(instance.traits, isEarlierTeam);
}

std::vector<int> sizesOfRound(const Round& round)
{
    std::vector<int> sizes(round.instance->teams());
    for (int unit = 0; unit < count(round.teamOf); ++unit)
        sizes[round.teamOf[unit]] += round.instance->units[unit].size();
    return sizes;
}

/// The pairs who cannot part: those of one unit, and those pinned to one team.
qint64 keptPairsOf(const Instance& instance)
{
    qint64 pairs = 0;
    std::vector<int> pinned(instance.teams());
    for (const Unit& unit : instance.units) {
        if (unit.pin == unpinned)
            pairs += pairsAmong(unit.size());
        else
            pinned[unit.pin] += unit.size();
    }
    for (const int people : pinned)
        pairs += pairsAmong(people);
    return pairs;
}

} // namespace

Round draftOf(Round drawn, const Roster& roster, bool hosts)
{
    Instance instance = *drawn.instance;
    forgetEarlierTeams(instance);
    const RosterIndex index(roster);
    for (int person = 0; hosts && person < count(instance.people); ++person) {
        if (const int unit = instance.unitOf[person]; index.find(instance.people[person])->leader)
            instance.units[unit].pin = drawn.teamOf[unit];
    }
    drawn.instance = std::make_shared<const Instance>(std::move(instance));
    return drawn;
}

Split splitOf(const Round& round)
{
    const Instance& instance = *round.instance;
    Split split = toSplit(instance, round.teamOf);
    split.bench = round.split.bench;
    if (count(round.split.teams) > instance.teams())
        split.teams.push_back(round.split.teams.back());
    split.provenBest =
        round.spreadProven && IncrementalCost(instance, round.teamOf).cost()[instance.spreadLevel] == round.bestSpread;
    return split;
}

bool setsAside(const Round& round)
{
    return !round.split.bench.empty() || count(round.split.teams) > round.instance->teams();
}

bool isWithin(const Cost& cost, const Cost& limits, int first, int last)
{
    for (int level = first; level <= last; ++level) {
        if (cost[level] > limits[level])
            return false;
    }
    return true;
}

bool keepsLimits(const Round& round, const std::vector<int>& teamOf)
{
    const IncrementalCost costs(*round.instance, teamOf);
    return std::ranges::min(costs.sizes()) > 0 &&
           isWithin(costs.cost(), round.limits, conflictLevel, round.instance->spreadLevel);
}

std::vector<int> teamsIn(const Split& split, const Round& round)
{
    std::unordered_map<PersonId, int> places;
    for (int team = 0; team < count(split.teams); ++team) {
        for (const PersonId id : split.teams[team])
            places[id] = team;
    }
    std::vector<int> teamOf(round.teamOf.size());
    std::ranges::transform(round.instance->units, teamOf.begin(),
                           [&](const Unit& unit) { return places.at(round.instance->people[unit.people.front()]); });
    return teamOf;
}

std::vector<std::vector<int>> alikeUnits(const Instance& instance)
{
    std::map<std::tuple<int, qint64, std::vector<Holding>, std::vector<int>>, std::vector<int>> kinds;
    for (int at = 0; at < count(instance.units); ++at) {
        if (const Unit& unit = instance.units[at]; unit.pin == unpinned)
            kinds[{unit.size(), unit.skill, unit.holdings, unit.aparts}].push_back(at);
    }
    std::vector<std::vector<int>> alike;
    alike.reserve(kinds.size());
    for (auto& [kind, units] : kinds)
        alike.push_back(std::move(units));
    std::ranges::sort(alike);
    return alike;
}

void shuffleAlike(Round& round, Random& random)
{
    for (const std::vector<int>& units : alikeUnits(*round.instance)) {
        for (int last = count(units) - 1; last > 0; --last)
            std::swap(round.teamOf[units[last]], round.teamOf[units[random.below(last + 1)]]);
    }
}

qint64 leastCostOf(const Draft& draft)
{
    std::vector<std::vector<int>> sizes(draft.size());
    std::ranges::transform(draft, sizes.begin(), sizesOfRound);
    qint64 keptPairs = 0;
    for (const Round& round : draft)
        keptPairs = std::max(keptPairs, keptPairsOf(*round.instance));
    const Split& first = draft.front().split;
    const int people = std::accumulate(first.teams.begin(), first.teams.end(), count(first.bench),
                                       [](int sum, const People& team) { return sum + count(team); });
    return leastRepeatCost(sizes, people, keptPairs);
}

} // namespace fairteams
