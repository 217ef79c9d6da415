#include "core/objective/Instance.h"

#include "core/objective/Judge.h"

#include <QHash>

#include <algorithm>
#include <numeric>

namespace fairteams {

namespace {

using Persons = std::vector<const Person*>;

Persons personsOf(const Roster& roster, const People& people)
{
    const RosterIndex index(roster);
    Persons persons(people.size());
    std::ranges::transform(people, persons.begin(), [&](PersonId id) { return index.find(id); });
    return persons;
}

void addTrait(Instance& instance, int level, qint64 pairCost, const std::vector<int>& holders)
{
    if (count(holders) < (pairCost == 0 ? 1 : 2))
        return;
    Trait trait{level, pairCost, count(holders)};
    for (const int person : holders) {
        std::vector<Holding>& holdings = instance.units[instance.unitOf[person]].holdings;
        if (holdings.empty() || holdings.back().trait != count(instance.traits))
            holdings.push_back({count(instance.traits), 0});
        trait.pairsInsideGroups += holdings.back().people++;
    }
    instance.traits.push_back(trait);
}

void finishLevels(Instance& instance, int spreadLevel)
{
    instance.spreadLevel = spreadLevel;
    instance.holderSquares.assign(instance.levels(), 0);
    for (const Trait& trait : instance.traits)
        instance.holderSquares[trait.level] += trait.pairCost == 0 ? qint64{trait.holders} * trait.holders : 0;
}

/// Gives the next free level.
int addMixedColumns(Instance& instance, const Persons& persons, const std::vector<Column>& columns)
{
    // Columns past this many share one level, which keeps the price of a move small.
    constexpr int mostRanked = 24;
    QHash<QString, int> rank;
    for (int at = 0; at < count(columns); ++at)
        rank[columns[at].name] = at;
    QMap<std::pair<int, QString>, std::vector<int>> holders;
    for (int person = 0; person < count(persons) && !columns.empty(); ++person) {
        for (const auto& [name, value] : persons[person]->cells.asKeyValueRange()) {
            if (const int at = rank.value(name, -1); at >= 0 && !value.isEmpty())
                holders[{at, value.toCaseFolded()}].push_back(person);
        }
    }
    for (const auto& [key, people] : holders.asKeyValueRange())
        addTrait(instance, leaderLevel + 1 + qMin(key.first, mostRanked - 1), 0, people);
    return leaderLevel + 1 + qMin(count(columns), mostRanked);
}

void addStrongest(Instance& instance, const Persons& persons, int level)
{
    std::vector<int> rated;
    for (int person = 0; person < count(persons); ++person) {
        if (persons[person]->rating)
            rated.push_back(person);
    }
    std::ranges::stable_sort(rated, std::greater(), [&](int person) { return instance.ratings[person]; });
    rated.resize(qMin(count(rated), instance.teams()));
    addTrait(instance, level, 1, rated);
}

/// The least common multiple of the sizes asked for and of as many sizes near them as keep it small enough.
qint64 averageScaleFor(const std::vector<int>& targets, int people)
{
    constexpr qint64 largest = 1'000'000'000;
    qint64 scale = 1;
    const auto include = [&](qint64 size) {
        if (size >= 1 && size <= people && std::lcm(scale, size) <= largest)
            scale = std::lcm(scale, size);
    };
    std::ranges::for_each(targets, include);
    for (int distance = 1; distance < people; ++distance) {
        include(targets.front() + distance);
        include(targets.back() - distance);
    }
    for (int size = 1; size <= people; ++size)
        include(size);
    return scale;
}

void addRatings(Instance& instance, const Persons& persons, const InstanceSource& source)
{
    const Rating standIn = standInRating(source.roster, source.options.unrated);
    for (int person = 0; person < count(persons); ++person) {
        instance.ratings[person] = persons[person]->rating.value_or(standIn).milli;
        instance.units[instance.unitOf[person]].skill += instance.ratings[person];
    }
    instance.balanced = true;
    if (source.options.balance == Balance::Average)
        instance.averageScale = averageScaleFor(instance.targets, count(persons));
    instance.tolerance = instance.toStrength(source.options.tolerance);
}

void addEarlierTeams(Instance& instance, const InstanceSource& source)
{
    // One more meeting outweighs any difference in how recent the meetings were.
    constexpr qint64 meetingCost = 1 << 20;
    constexpr int mostRemembered = 100;
    std::unordered_map<PersonId, int> positions;
    for (int at = 0; at < count(instance.people) && !source.earlier.empty(); ++at)
        positions.emplace(instance.people[at], at);
    const int rounds = count(source.earlier);
    const int oldest = qMax(0, rounds - mostRemembered);
    instance.stations = source.options.stations && source.stationRounds > 0;
    for (int round = oldest; round < rounds; ++round) {
        const std::vector<People>& teams = source.earlier[round].teams;
        for (int team = 0; team < count(teams); ++team) {
            std::vector<int> holders;
            for (const PersonId id : teams[team]) {
                if (const auto found = positions.find(id); found != positions.end())
                    holders.push_back(found->second);
            }
            addTrait(instance, instance.repeatLevel(), meetingCost + round - oldest, holders);
            for (const int person : holders) {
                Unit& unit = instance.units[instance.unitOf[person]];
                if (instance.stations && round >= rounds - source.stationRounds && unit.pin == unpinned)
                    unit.visited.push_back(team);
            }
        }
    }
}

} // namespace

Cost Instance::zeroCost() const
{
    Cost cost(levels());
    std::ranges::fill(cost, 0);
    return cost;
}

qint64 Instance::targetCost() const
{
    qint64 cost = 0;
    for (int team = 0; team < teams(); ++team)
        cost += sizeCost(team, targets[team]);
    return cost;
}

std::vector<bool> Instance::pinnedTeams() const
{
    std::vector<bool> pinned(teams());
    for (const Unit& unit : units) {
        if (unit.pin != unpinned)
            pinned[unit.pin] = true;
    }
    return pinned;
}

Instance compileStructure(const Roster& roster, const People& people, const Constraints& constraints,
                          const Sizes& sizes)
{
    RuleGraph graph = buildRuleGraph(count(people), constraints);
    Instance instance;
    instance.people = people;
    instance.ratings.assign(people.size(), 0);
    instance.units.reserve(graph.groups.size());
    for (Group& group : graph.groups)
        instance.units.push_back({std::move(group)});
    instance.unitOf = std::move(graph.groupOf);
    instance.aparts = std::move(graph.aparts);
    instance.targets = sizes.teams;
    instance.sizeGoal = sizes.even ? SizeGoal::Even : SizeGoal::Own;

    const Persons persons = personsOf(roster, people);
    std::vector<int> leaders;
    for (int person = 0; person < count(persons); ++person) {
        if (persons[person]->leader)
            leaders.push_back(person);
    }
    addTrait(instance, leaderLevel, 1, leaders);
    finishLevels(instance, leaderLevel + 1);
    return instance;
}

Instance compile(const InstanceSource& source, const People& people, const Constraints& constraints, const Sizes& sizes)
{
    Instance instance = compileStructure(source.roster, people, constraints, sizes);
    const Mode mode = source.options.modeFor(source.roster);
    if (mode == Mode::Random) {
        instance.sizeGoal = SizeGoal::Free;
        return instance;
    }
    const Persons persons = personsOf(source.roster, people);
    int level = addMixedColumns(instance, persons, mixedColumns(source.roster, source.options));
    if (mode == Mode::Skill && source.roster.hasRatings()) {
        addRatings(instance, persons, source);
        if (source.options.splitStrongest)
            addStrongest(instance, persons, level++);
    }
    finishLevels(instance, level);
    addEarlierTeams(instance, source);
    return instance;
}

Split toSplit(const Instance& instance, const std::vector<int>& teamOf)
{
    Split split;
    split.teams.resize(instance.teams());
    for (int person = 0; person < count(instance.people); ++person)
        split.teams[teamOf[instance.unitOf[person]]].push_back(instance.people[person]);
    for (People& team : split.teams)
        std::ranges::sort(team);
    return split;
}

} // namespace fairteams
