#include "core/objective/goals/Goals.h"

#include "core/cells/Numbers.h"
#include <cmath>
#include <numeric>

namespace fairteams {

namespace {

/// The strongest, one for each team, should be in different teams.
void addStrongest(const GoalInput& input, const Strengths& strengths, Objective& objective)
{
    std::vector<int> rated;
    for (int person = 0; person < count(input.persons); ++person) {
        if (input.persons[person]->rating)
            rated.push_back(person);
    }
    std::ranges::stable_sort(rated, std::greater(), [&](int person) { return strengths.of(*input.persons[person]); });
    rated.resize(qMin(count(rated), input.instance.teams()));
    const int level = objective.add({.id = LineId::Strongest, .comparable = true});
    objective.counts.add({level, Shape::Pairs}, rated, input.instance);
}

} // namespace

qint64 allowedGap(const Roster& roster, const Strengths& strengths, qint64 weight)
{
    std::vector<double> values;
    for (const Participant& person : roster.people) {
        if (!person.isOut())
            values.push_back(static_cast<double>(strengths.of(person).milli));
    }
    // The sums must not depend on the order of the list.
    std::ranges::sort(values);
    const double mean = std::accumulate(values.begin(), values.end(), 0.0) / count(values);
    double squares = 0;
    for (const double value : values)
        squares += (value - mean) * (value - mean);
    return static_cast<qint64>(allowedDeviations * std::sqrt(squares / count(values)) * static_cast<double>(weight));
}

void addStrength(const GoalInput& input, Objective& objective)
{
    const auto& [problem, instance, persons] = input;
    if (problem.mode() != Mode::Skill || !problem.roster.hasRatings())
        return;
    const Strengths strengths(problem.roster, problem.options.unrated);
    if (problem.options.splitStrongest)
        addStrongest(input, strengths, objective);
    SpreadTerm& spread = objective.spread;
    spread.unitSizes.resize(instance.units.size());
    for (int person = 0; person < count(persons); ++person) {
        spread.ratings[person] = strengths.of(*persons[person]).milli;
        spread.skills[instance.unitOf[person]] += spread.ratings[person];
        ++spread.unitSizes[instance.unitOf[person]];
    }
    if (instance.balance == Balance::Average)
        spread.averageScale = commonMultiple(instance.targets, instance.targets, count(persons), 1'000'000'000);
    spread.tolerance = spread.toStrength(problem.options.tolerance.value_or(Rating()));
    // The allowance is one of averages.
    const qint64 weight =
        instance.balance == Balance::Average ? spread.averageScale : std::ranges::min(instance.targets);
    spread.level = objective.add({.id = LineId::Spread,
                                  .summed = false,
                                  .followed = true,
                                  .allowance = allowedGap(problem.roster, strengths, weight)});
    // Two teams have none between them.
    if (spread.tolerance == 0 && instance.teams() > 2)
        objective.variance = {objective.add({.id = LineId::Variance, .allowance = Line::unbounded}), spread,
                              instance.targets};
}

} // namespace fairteams
