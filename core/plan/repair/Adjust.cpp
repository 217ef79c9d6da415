#include "core/plan/repair/Adjust.h"

#include "core/plan/repair/MoveEvaluator.h"

#include <algorithm>
#include <numeric>

namespace fairteams {

namespace {

/// The size at which a team is full and others sit out, if there is one.
std::optional<int> fullSize(const SplitOptions& options)
{
    const bool benches =
        options.by == SplitBy::TeamSize && options.leftover == Leftover::Bench && options.mode != Mode::Random;
    return benches ? std::optional(options.teamSize) : std::nullopt;
}

int leastExcess(const MoveEvaluator& evaluator)
{
    int least = evaluator.excess(0);
    for (int team = 1; team < evaluator.teams(); ++team)
        least = qMin(least, evaluator.excess(team));
    return least;
}

/// The best single move that makes the sizes more even, or that brings someone off the bench into a team with room.
std::optional<MoveEvaluator::Step> bestMendingStep(MoveEvaluator& evaluator, std::optional<int> full)
{
    constexpr int mostTried = 20'000;
    const int least = leastExcess(evaluator);
    const auto excessOf = [&](int person) {
        const int team = evaluator.teamOf(person);
        return team != noPlace ? evaluator.excess(team) : (full && least < *full ? *full + 1 : least);
    };
    std::vector<int> people;
    for (int person = 0; person < count(evaluator.people()); ++person) {
        if (excessOf(person) >= least + 2)
            people.push_back(person);
    }
    std::ranges::stable_sort(people, std::greater(), excessOf);
    std::optional<MoveEvaluator::Step> best;
    Cost bestCost;
    int tried = 0;
    for (const int person : people) {
        if (best && (excessOf(person) < excessOf(best->first) || tried > mostTried))
            break;
        for (int team = 0; team < evaluator.teams(); ++team) {
            if (evaluator.excess(team) + 2 > excessOf(person))
                continue;
            ++tried;
            const MoveEvaluator::Outcome outcome = evaluator.consider({{person, team}});
            if (!outcome.breaksNewRule && (!best || evaluator.isBetterCost(outcome.cost, bestCost))) {
                best = {person, team};
                bestCost = outcome.cost;
            }
        }
    }
    return best;
}

} // namespace

Split seatLatecomers(const AdjustRequest& request, Split split, const People& latecomers, Random& random)
{
    if (latecomers.empty() || split.teams.empty())
        return split;
    MoveEvaluator evaluator(request, attending(split, RosterIndex(request.roster)), latecomers);
    const std::optional<int> full = fullSize(request.options);
    for (int person = count(evaluator.people()) - count(latecomers); person < count(evaluator.people()); ++person) {
        int best = benchPlace;
        Cost bestCost;
        for (const int team : random.permutation(evaluator.teams())) {
            const MoveEvaluator::Outcome outcome = evaluator.consider({{person, team}});
            if (best == benchPlace || evaluator.isBetterCost(outcome.cost, bestCost))
                std::tie(best, bestCost) = std::pair(team, outcome.cost);
        }
        if (full && evaluator.excess(best) >= *full && !evaluator.hasTies(person))
            best = benchPlace;
        evaluator.apply({person, best});
        split.move(evaluator.people()[person], best);
    }
    return split;
}

std::vector<Move> mendSizes(const AdjustRequest& request, const Split& split)
{
    const Split here = attending(split, RosterIndex(request.roster));
    const std::optional<int> full = fullSize(request.options);
    const bool anyoneHere = std::ranges::any_of(here.teams, [](const People& team) { return !team.empty(); });
    if (!anyoneHere || request.options.mode == Mode::Random)
        return {};
    MoveEvaluator evaluator(request, here);
    std::vector<Move> moves;
    while (const std::optional<MoveEvaluator::Step> step = bestMendingStep(evaluator, full)) {
        const int from = evaluator.teamOf(step->first);
        moves.push_back({evaluator.people()[step->first], from == noPlace ? benchPlace : from, step->second});
        evaluator.apply(*step);
    }
    return moves;
}

std::optional<Swap> suggestSwap(const AdjustRequest& request, const Split& split)
{
    // Every swap is tried up to about 1,400 people. Past that, those of the people who stand out come first.
    constexpr int mostTried = 1'000'000;
    Split here = attending(split, RosterIndex(request.roster));
    here.bench.clear();
    if (std::ranges::all_of(here.teams, &People::empty))
        return std::nullopt;
    SplitOptions options = request.options;
    options.mode = Mode::Skill;
    MoveEvaluator evaluator({request.roster, request.rules, options, request.earlier}, here);
    std::vector<int> people(evaluator.people().size());
    std::iota(people.begin(), people.end(), 0);
    std::stable_partition(people.begin(), people.end(), [&](int person) { return evaluator.standsOut(person); });

    std::optional<Swap> best;
    Cost bestCost = evaluator.consider({}).cost;
    for (int at = 0, tried = 0; at < count(people) && tried < mostTried; ++at) {
        for (int other = at + 1; other < count(people); ++other, ++tried) {
            const int a = people[at];
            const int b = people[other];
            if (evaluator.teamOf(a) == evaluator.teamOf(b))
                continue;
            const MoveEvaluator::Outcome outcome =
                evaluator.consider({{a, evaluator.teamOf(b)}, {b, evaluator.teamOf(a)}});
            if (!outcome.breaksNewRule && evaluator.isBetterCost(outcome.cost, bestCost)) {
                best = {evaluator.people()[a], evaluator.people()[b]};
                bestCost = outcome.cost;
            }
        }
    }
    return best;
}

} // namespace fairteams
