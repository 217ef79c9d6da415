#include "core/plan/games/Groups.h"

#include "core/plan/games/Fixtures.h"
#include <algorithm>
#include <numeric>

namespace fairteams {

namespace {

/// The sum of the squared distances of the groups' averages from that of all teams.
double unevenness(const std::vector<int>& groupOf, const std::vector<qint64>& strengths, int groups)
{
    std::vector<double> sums(groups + 1);
    std::vector<int> sizes(groups + 1);
    for (int team = 0; team < count(groupOf); ++team) {
        for (const int group : {0, groupOf[team]}) {
            sums[group] += static_cast<double>(strengths[team]);
            ++sizes[group];
        }
    }
    double squares = 0;
    for (int group = 1; group <= groups; ++group) {
        const double distance = sums[group] / sizes[group] - sums[0] / sizes[0];
        squares += distance * distance;
    }
    return squares;
}

/// Deals the teams out by strength, there and back, and then exchanges two for as long as that levels the groups.
std::vector<int> levelGroups(const std::vector<qint64>& strengths, int groups)
{
    std::vector<int> order(strengths.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](int team) { return strengths[team]; });
    std::vector<int> groupOf(strengths.size());
    for (int at = 0; at < count(order); ++at)
        groupOf[order[at]] = at / groups % 2 == 0 ? at % groups + 1 : groups - at % groups;

    double best = unevenness(groupOf, strengths, groups);
    bool improved = true;
    while (improved) {
        improved = false;
        for (int a = 0; a < count(groupOf); ++a) {
            for (int b = 0; b < a; ++b) {
                std::swap(groupOf[a], groupOf[b]);
                if (const double tried = unevenness(groupOf, strengths, groups); tried < best - 1) {
                    best = tried;
                    improved = true;
                } else {
                    std::swap(groupOf[a], groupOf[b]);
                }
            }
        }
    }
    return groupOf;
}

/// The letters must not tell which group has the strongest team.
std::vector<int> inOrderOfCards(std::vector<int> groupOf, int groups)
{
    std::vector<int> renamed(groups + 1);
    int named = 0;
    for (int& group : groupOf) {
        if (renamed[group] == 0)
            renamed[group] = ++named;
        group = renamed[group];
    }
    return groupOf;
}

} // namespace

std::vector<int> groupsOf(const ActivityView& data, const Split& split)
{
    const int groups = data.options.games.groups;
    if (groups < 2)
        return std::vector<int>(split.teams.size());
    std::vector<int> groupOf = groupsIn(split.games, count(split.teams));
    if (std::ranges::max(groupOf) == 0)
        return inOrderOfCards(levelGroups(teamStrengths(data, split), groups), groups);
    for (int& own : groupOf) {
        if (own > 0)
            continue;
        int smallest = 1;
        for (int group = 2; group <= groups; ++group) {
            if (std::ranges::count(groupOf, group) < std::ranges::count(groupOf, smallest))
                smallest = group;
        }
        own = smallest;
    }
    return groupOf;
}

std::vector<int> groupsIn(const Games& games, int teams)
{
    std::vector<int> groupOf(teams);
    for (const Game& game : games) {
        if (game.group > 0)
            groupOf[game.first] = groupOf[game.second] = game.group;
    }
    return groupOf;
}

QString groupLetter(int group)
{
    return QChar(u'A' + group - 1);
}

} // namespace fairteams
