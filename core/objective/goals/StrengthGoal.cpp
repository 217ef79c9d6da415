#include "core/objective/goals/Goals.h"

#include <numeric>

namespace fairteams {

namespace {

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

/// The strongest, one for each team, should be in different teams.
void addStrongest(const GoalInput& input, Objective& objective)
{
    std::vector<int> rated;
    for (int person = 0; person < count(input.persons); ++person) {
        if (input.persons[person]->rating)
            rated.push_back(person);
    }
    std::ranges::stable_sort(rated, std::greater(), [&](int person) { return input.persons[person]->rating; });
    rated.resize(qMin(count(rated), input.instance.teams()));
    objective.counts.add({objective.add({LineId::Strongest}), Shape::Pairs}, rated, input.instance);
}

} // namespace

Rating standInRating(const Roster& roster, Unrated unrated)
{
    Rating total;
    int rated = 0;
    for (const Person& person : roster.people) {
        if (unrated == Unrated::Average && person.rating && !person.absent) {
            total.milli += person.rating->milli;
            ++rated;
        }
    }
    return meanOf(total, rated);
}

void addStrength(const GoalInput& input, Objective& objective)
{
    const auto& [problem, instance, persons] = input;
    if (problem.mode() != Mode::Skill || !problem.roster.hasRatings())
        return;
    if (problem.options.splitStrongest)
        addStrongest(input, objective);
    SpreadTerm& spread = objective.spread;
    spread.level = objective.add({LineId::Spread, false});
    const Rating standIn = standInRating(problem.roster, problem.options.unrated);
    spread.unitSizes.resize(instance.units.size());
    for (int person = 0; person < count(persons); ++person) {
        spread.ratings[person] = persons[person]->rating.value_or(standIn).milli;
        spread.skills[instance.unitOf[person]] += spread.ratings[person];
        ++spread.unitSizes[instance.unitOf[person]];
    }
    if (problem.options.balance == Balance::Average)
        spread.averageScale = averageScaleFor(instance.targets, count(persons));
    spread.tolerance = spread.toStrength(problem.options.tolerance);
}

} // namespace fairteams
