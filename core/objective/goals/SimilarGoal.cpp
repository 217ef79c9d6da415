#include "core/cells/Numbers.h"
#include "core/objective/goals/Goals.h"
#include "core/objective/goals/Judging.h"

namespace fairteams {

void addSimilarLevel(const GoalInput& input, Objective& objective)
{
    const auto& [problem, instance, persons] = input;
    if (problem.mode() != Mode::Similar || !problem.roster.hasRatings())
        return;
    RangeTerm& term = objective.ranges;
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
    term.level = objective.add({.id = LineId::Similar,
                                .reported = true,
                                .rugged = true,
                                .comparable = true,
                                .allowance = allowedGap(problem.roster, strengths, instance.teams())});
}

void judgeSimilarLevel(Judging& judging)
{
    if (judging.problem.mode() != Mode::Similar || !judging.problem.roster.hasRatings())
        return;
    const Strengths strengths(judging.problem.roster, judging.problem.options.unrated);
    const auto levelOf = [&](PersonId id) { return strengths.of(judging.person(id)).milli; };
    LevelStanding& standing = judging.verdict.similar.emplace();
    for (const People& team : judging.teams) {
        if (team.empty())
            continue;
        const auto [lowest, highest] = std::ranges::minmax(team, {}, levelOf);
        const Rating range{levelOf(highest) - levelOf(lowest)};
        standing.sum.milli += range.milli;
        if (range > standing.widest)
            standing.concerned.clear();
        standing.widest = std::max(standing.widest, range);
        if (range == standing.widest && range.milli > 0)
            standing.concerned.insert(standing.concerned.end(), {lowest, highest});
    }
    standing.best = standing.sum.milli == 0 || judging.areAllProven(LineId::Similar);
}

} // namespace fairteams
