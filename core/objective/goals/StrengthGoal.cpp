#include "core/objective/goals/Goals.h"

#include "core/cells/Numbers.h"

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
    objective.counts.add({objective.add({LineId::Strongest}), Shape::Pairs}, rated, input.instance);
}

} // namespace

void addStrength(const GoalInput& input, Objective& objective)
{
    const auto& [problem, instance, persons] = input;
    if (problem.mode() != Mode::Skill || !problem.roster.hasRatings())
        return;
    const Strengths strengths(problem.roster, problem.options.unrated);
    if (problem.options.splitStrongest)
        addStrongest(input, strengths, objective);
    SpreadTerm& spread = objective.spread;
    spread.level = objective.add({LineId::Spread, false});
    spread.unitSizes.resize(instance.units.size());
    for (int person = 0; person < count(persons); ++person) {
        spread.ratings[person] = strengths.of(*persons[person]).milli;
        spread.skills[instance.unitOf[person]] += spread.ratings[person];
        ++spread.unitSizes[instance.unitOf[person]];
    }
    if (problem.options.balance == Balance::Average)
        spread.averageScale = commonMultiple(instance.targets, instance.targets, count(persons), 1'000'000'000);
    spread.tolerance = spread.toStrength(problem.options.tolerance);
    // Two teams have none between them.
    if (spread.tolerance == 0 && instance.teams() > 2)
        objective.variance = {objective.add({LineId::Variance}), spread, instance.targets};
}

} // namespace fairteams
