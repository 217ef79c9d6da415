#include "core/solve/optimise/SortedCut.h"

#include "core/cells/ValueGroups.h"

#include <map>

namespace fairteams {

namespace {

/// Teams among which people can move, and those people's ratings.
struct Ladder {
    std::vector<int> teams;
    std::vector<qint64> ratings;
};

/// The rank of each team: the sizes in the order of the best cut, and teams of one size by the level that they have.
std::vector<int> rankTeams(const Instance& instance, const std::vector<int>& teamOf)
{
    const Objective& objective = instance.objective;
    const std::vector<int> sizes = instance.sizesOf(teamOf);
    std::vector<std::vector<qint64>> ratings(instance.teams());
    std::vector<qint64> totals(instance.teams());
    std::vector<int> groupOf(instance.teams(), anyGroup);
    for (int unit = 0; unit < count(teamOf); ++unit) {
        const int team = teamOf[unit];
        const qint64 rating = objective.ranges.byUnit[unit].lowest;
        ratings[team].insert(ratings[team].end(), instance.units[unit].size(), rating);
        totals[team] += rating * instance.units[unit].size();
        groupOf[team] = objective.same.isOn() ? qMax(groupOf[team], objective.same.groupOf[unit]) : anyGroup;
    }
    std::map<int, Ladder> ladders;
    for (int team = 0; team < instance.teams(); ++team) {
        ladders[groupOf[team]].teams.push_back(team);
        std::ranges::copy(ratings[team], std::back_inserter(ladders[groupOf[team]].ratings));
    }
    std::vector<int> ranks(instance.teams());
    for (auto& [group, ladder] : ladders) {
        std::ranges::sort(ladder.ratings);
        std::ranges::stable_sort(ladder.teams, {}, [&](int team) { return totals[team] / sizes[team]; });
        std::vector<int> own(ladder.teams.size());
        std::ranges::transform(ladder.teams, own.begin(), [&](int team) { return sizes[team]; });
        for (int rank = 0; const int size : bestCut(ladder.ratings, own).value_or(own)) {
            const auto next = std::ranges::find(ladder.teams, size, [&](int team) { return sizes[team]; });
            ranks[*next] = rank++;
            ladder.teams.erase(next);
        }
    }
    return ranks;
}

} // namespace

std::vector<int> sortedCut(const Instance& instance, std::vector<int> teamOf)
{
    const RangeTerm& term = instance.objective.ranges;
    const std::vector<int> ranks = rankTeams(instance, teamOf);
    for (std::vector<int>& units : instance.alikeUnits(term.level - 1)) {
        std::vector<int> seats(units.size());
        std::ranges::transform(units, seats.begin(), [&](int unit) { return teamOf[unit]; });
        std::ranges::stable_sort(seats, {}, [&](int team) { return ranks[team]; });
        std::ranges::stable_sort(units, {}, [&](int unit) { return term.byUnit[unit].lowest; });
        for (int at = 0; at < count(units); ++at)
            teamOf[units[at]] = seats[at];
    }
    return teamOf;
}

} // namespace fairteams
