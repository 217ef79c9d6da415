#include "core/cells/Numbers.h"
#include "core/objective/goals/Goals.h"

namespace fairteams {

void addSimilarLevel(const GoalInput& input, Objective& objective)
{
    const auto& [problem, instance, persons] = input;
    if (problem.mode() != Mode::Similar || !problem.roster.hasRatings())
        return;
    RangeTerm& term = objective.ranges;
    term.level = objective.add({LineId::Similar});
    const Strengths strengths(problem.roster, problem.options.unrated);
    for (const Unit& unit : instance.units) {
        std::optional<RangeTerm::Ends> ends;
        for (const int person : unit.people) {
            const qint64 rating = term.sorted.emplace_back(strengths.of(*persons[person]).milli);
            ends = ends.value_or(RangeTerm::Ends{rating, rating}).with({rating, rating});
        }
        term.byUnit.push_back(*ends);
    }
    std::ranges::sort(term.sorted);
}

} // namespace fairteams
