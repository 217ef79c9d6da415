#include "core/plan/repair/Adjust.h"

#include "core/plan/repair/RoundMender.h"

#include <algorithm>
#include <numeric>

namespace fairteams {

Split seatLatecomers(const RoundProblem& problem, Split split, const People& latecomers, Random& random)
{
    if (latecomers.empty() || split.teams.empty())
        return split;
    RoundMender mender(problem, attending(split, RosterIndex(problem.roster)), latecomers);
    mender.seatNewcomers(false, random);
    const Split seated = mender.split();
    for (const PersonId id : latecomers)
        split.move(id, seated.placeOf(id));
    return split;
}

std::vector<Move> mendSizes(const RoundProblem& problem, const Split& split)
{
    const Split here = attending(split, RosterIndex(problem.roster));
    if (std::ranges::all_of(here.teams, &People::empty))
        return {};
    RoundMender mender(problem, here);
    mender.evenOut(false);
    const Seating seating(here);
    std::vector<Move> moves;
    for (int person = 0; person < count(seating.people); ++person) {
        if (mender.placeOf(person) != seating.places[person])
            moves.push_back({seating.people[person], seating.places[person], mender.placeOf(person)});
    }
    return moves;
}

std::optional<Swap> suggestSwap(RoundProblem problem, const Split& split)
{
    // The answer must come at once. Every swap is tried up to about 400 people. Past that, those of the people who
    // stand out come first, and only they can narrow the spread.
    constexpr int mostTried = 80'000;
    Split here = attending(split, RosterIndex(problem.roster));
    here.bench.clear();
    if (std::ranges::all_of(here.teams, &People::empty))
        return std::nullopt;
    if (problem.mode() != Mode::Similar)
        problem.options.mode = Mode::Skill;
    MoveEvaluator evaluator(std::move(problem), here);
    std::vector<int> people(evaluator.people().size());
    std::iota(people.begin(), people.end(), 0);
    std::stable_partition(people.begin(), people.end(), [&](int person) { return evaluator.standsOut(person); });

    const int last = evaluator.objective().lastLevel();
    const Cost now = evaluator.consider({}).cost;
    std::optional<Swap> best;
    Cost bestCost = now;
    for (int at = 0, tried = 0; at < count(people) && tried < mostTried; ++at) {
        for (int other = at + 1; other < count(people); ++other, ++tried) {
            const int a = people[at];
            const int b = people[other];
            if (evaluator.placeOf(a) == evaluator.placeOf(b))
                continue;
            const MoveEvaluator::Outcome outcome =
                evaluator.consider({{a, evaluator.placeOf(b)}, {b, evaluator.placeOf(a)}});
            if (outcome.isLegal() && isBetter(outcome.cost, bestCost, last)) {
                bestCost = outcome.cost;
                best = {evaluator.people()[a], evaluator.people()[b],
                        evaluator.objective().lines[firstDifference(bestCost, now, last)].id};
            }
        }
    }
    return best;
}

} // namespace fairteams
