#include "core/objective/GoalSizes.h"

#include "core/base/Tr.h"
#include "core/cells/Topics.h"
#include "core/cells/ValueGroups.h"

#include <algorithm>
#include <numeric>
#include <queue>

namespace fairteams {

namespace {

Problem impossibleSizes(const QString& text)
{
    return {text, 0, ProblemKind::Impossible};
}

/// Adds people one by one to the smallest team that has room, the earliest first.
void topUp(std::vector<int>& sizes, int people, const std::vector<SizeRange>& ranges)
{
    std::priority_queue<std::pair<int, int>, std::vector<std::pair<int, int>>, std::greater<>> smallest;
    const auto offer = [&](int team) {
        if (sizes[team] < ranges[team].most)
            smallest.emplace(sizes[team], team);
    };
    for (int team = 0; team < count(sizes); ++team)
        offer(team);
    for (; people > 0 && !smallest.empty(); --people) {
        const int team = smallest.top().second;
        smallest.pop();
        ++sizes[team];
        offer(team);
    }
}

void addEvenTeams(Sizes& sizes, int group, int people, int teams)
{
    for (int team = 0; team < teams; ++team) {
        sizes.teams.push_back(people / teams + (team < people % teams ? 1 : 0));
        sizes.groups.push_back(group);
    }
}

void putLargestFirst(Sizes& sizes)
{
    std::vector<std::pair<int, int>> teams(sizes.teams.size());
    std::ranges::transform(sizes.teams, sizes.groups, teams.begin(),
                           [](int size, int group) { return std::pair(-size, group); });
    std::ranges::sort(teams);
    for (int team = 0; team < count(teams); ++team)
        std::tie(sizes.teams[team], sizes.groups[team]) = std::pair(-teams[team].first, teams[team].second);
}

/// Each further team goes to the value for which it does most. Sizes up to `filled` count as alike, as people with
/// blank cells will bring smaller teams up to that.
std::vector<int> shareTeams(const ValueGroups& groups, int teams, int filled)
{
    const auto squares = [&](qint64 people, qint64 among) {
        const qint64 each = people / among - filled;
        return each < 0 ? 0 : among * each * each + people % among * (2 * each + 1);
    };
    std::vector<int> shares(groups.sizes.size(), 1);
    std::priority_queue<std::tuple<qint64, int, int>> gains;
    const auto offer = [&](int group) {
        const int people = groups.sizes[group];
        gains.emplace(squares(people, shares[group]) - squares(people, shares[group] + 1), people / shares[group],
                      -group);
    };
    for (int group = 0; group < count(shares); ++group)
        offer(group);
    for (int left = teams - count(shares); left > 0; --left) {
        const int group = -std::get<2>(gains.top());
        gains.pop();
        ++shares[group];
        offer(group);
    }
    return shares;
}

Sizes sizesOfShares(const ValueGroups& groups, const std::vector<int>& shares)
{
    Sizes sizes{{}, 0, true};
    for (int group = 0; group < count(shares); ++group)
        addEvenTeams(sizes, group, groups.sizes[group], shares[group]);
    topUp(sizes.teams, groups.blanks, std::vector<SizeRange>(sizes.teams.size()));
    return sizes;
}

Sizes mostEvenShares(const ValueGroups& groups, int people, int teams)
{
    const auto unevenness = [](const Sizes& sizes) {
        return std::inner_product(sizes.teams.begin(), sizes.teams.end(), sizes.teams.begin(), qint64{0});
    };
    std::vector<int> shares = shareTeams(groups, teams, 0);
    Sizes best = sizesOfShares(groups, shares);
    if (groups.blanks == 0)
        return best;
    for (int filled = 1; filled <= people / teams + 1; ++filled) {
        std::vector<int> next = shareTeams(groups, teams, filled);
        if (next == shares)
            continue;
        shares = std::move(next);
        best = std::ranges::min(best, sizesOfShares(groups, shares), {}, unevenness);
    }
    return best;
}

void addByLeftover(Sizes& sizes, int group, int people, const SplitOptions& options)
{
    const int full = people / options.teamSize;
    const int rest = people % options.teamSize;
    const Leftover leftover = options.benchesLeftovers() ? Leftover::Bench : options.leftover;
    if (leftover == Leftover::Even || leftover == Leftover::Join) {
        const bool oneMore = rest > 0 && ((leftover == Leftover::Even && options.teamSize > 2) || full == 0);
        addEvenTeams(sizes, group, people, oneMore ? full + 1 : full);
        return;
    }
    addEvenTeams(sizes, group, people - rest, full);
    if (leftover == Leftover::Last) {
        addEvenTeams(sizes, group, rest, rest > 0 ? 1 : 0);
        return;
    }
    sizes.bench += rest;
    sizes.benched[group] = rest;
}

/// People with blank cells complete the teams that lack fewest. Those who remain are a group of their own.
Sizes teamsOfSize(ValueGroups groups, const SplitOptions& options)
{
    const auto lacking = [&](int group) {
        return (options.teamSize - groups.sizes[group] % options.teamSize) % options.teamSize;
    };
    std::vector<int> order(groups.sizes.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, lacking);
    Sizes sizes;
    for (const int group : order) {
        const int helpers =
            lacking(group) <= groups.blanks || !options.benchesLeftovers() ? qMin(lacking(group), groups.blanks) : 0;
        groups.blanks -= helpers;
        addByLeftover(sizes, group, groups.sizes[group] + helpers, options);
    }
    if (options.leftover == Leftover::Join && !options.benchesLeftovers() && groups.blanks < options.teamSize)
        topUp(sizes.teams, groups.blanks, std::vector<SizeRange>(sizes.teams.size()));
    else
        addByLeftover(sizes, anyGroup, groups.blanks, options);
    return sizes;
}

/// Whether some set of topics holds exactly these people. Mostly the first few do, which spares a crowd the search.
bool someTopicsHold(int people, const std::vector<SizeRange>& ranges)
{
    qint64 least = 0;
    qint64 most = 0;
    for (const SizeRange& range : ranges) {
        if (range.least <= range.most && least + range.least <= people) {
            least += range.least;
            most += range.most;
        }
    }
    return most >= people || topicsToHold(people, ranges, std::vector<bool>(ranges.size())).has_value();
}

} // namespace

Result<Sizes> sizesWithin(int people, const std::vector<int>& capacities)
{
    if (capacities.empty() || std::ranges::min(capacities) < 1)
        return Problem{Tr::tr("Type how many people each team can take, such as 12, 4, 9.")};
    if (count(capacities) > people) {
        return Problem{Tr::tr("%1 people cannot fill %2 teams. Choose fewer teams, or add people.")
                           .arg(people)
                           .arg(count(capacities))};
    }
    if (const qint64 seats = std::accumulate(capacities.begin(), capacities.end(), qint64{0}); seats < people) {
        return impossibleSizes(Tr::tr("The capacities add up to %1, but %2 people are here. Raise one, or add a team.")
                                   .arg(seats)
                                   .arg(people));
    }
    Sizes sizes{std::vector<int>(capacities.size())};
    for (const int capacity : capacities)
        sizes.ranges.push_back({1, capacity});
    topUp(sizes.teams, people, sizes.ranges);
    return sizes;
}

Result<Sizes> sizesByValue(const Roster& roster, const SplitOptions& options)
{
    const std::vector<GoalColumn> columns = columnsFor(GoalKind::Same, roster, options);
    const ValueGroups groups = valueGroups(roster, columns);
    const int values = count(groups.sizes);
    SplitOptions plain = options;
    if (options.by == SplitBy::Values) {
        if (values == 0)
            return Problem{
                Tr::tr("One team for each value needs a column that is kept the same, and that is filled in.")};
        plain.by = SplitBy::TeamCount;
        plain.teamCount = values;
    }
    Result<Sizes> sizes = sizesFor(roster.presentCount(), plain);
    if (!sizes || values == 0)
        return sizes;
    const int teams = count(sizes->teams);
    if (plain.by != SplitBy::TeamSize && teams < values) {
        return Problem{
            Tr::tr("%1 teams are too few to keep %2 the same, as there are %3 values. Make at least %3 teams.")
                .arg(QString::number(teams), quotedNames(columns), QString::number(values)),
            0, teams < groups.surelyApart || count(columns) == 1 ? ProblemKind::Impossible : ProblemKind::Undecided};
    }
    if (plain.by != SplitBy::TeamCount && plain.by != SplitBy::TeamSize)
        return sizes;
    if (options.mode == Mode::Random && plain.leftover == Leftover::Bench)
        plain.leftover = Leftover::Join;
    sizes = plain.by == SplitBy::TeamSize ? teamsOfSize(groups, plain)
                                          : mostEvenShares(groups, roster.presentCount(), teams);
    if (sizes->teams.empty()) {
        return impossibleSizes(Tr::tr("No %1 people agree on %2, so everyone would sit out. Choose a smaller size.")
                                   .arg(QString::number(options.teamSize), quotedNames(columns)));
    }
    putLargestFirst(*sizes);
    return sizes;
}

Result<Sizes> sizesByTopic(const Roster& roster, const SplitOptions& options, const QStringList& running)
{
    const QStringList topics = running.isEmpty() ? allTopics(roster, options) : running;
    const int people = roster.presentCount();
    if (topics.isEmpty() || !options.has(GoalKind::Choices))
        return Problem{Tr::tr("Nobody has chosen a topic. Pick a column with choices, or split in another way.")};
    Sizes sizes{std::vector(topics.size(), 1)};
    sizes.ranges = placesOf(topics, options);
    sizes.free = true;
    topUp(sizes.teams, people - count(topics), sizes.ranges);
    if (!running.isEmpty() || count(topics) > limits::maxTeams || someTopicsHold(people, sizes.ranges))
        return sizes;
    qint64 seats = 0;
    for (const SizeRange& range : sizes.ranges)
        seats += range.most;
    return impossibleSizes(
        seats < people
            ? Tr::tr("The topics have %1 places, but %2 people are here. Raise a largest size.").arg(seats).arg(people)
            : Tr::tr("No set of topics can hold exactly %1 people. Lower a smallest size, or raise a largest.")
                  .arg(people));
}

} // namespace fairteams
