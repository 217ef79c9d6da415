#include "core/solve/feasible/Clash.h"

#include <algorithm>

namespace fairteams {

namespace {

Answer answerFor(const Constraints& constraints, const SeatCounts& room, Random& random, StepBudget& budget)
{
    return budget.lend(budgets::ruleTest, [&](StepBudget& part) {
        return decideRules(buildRuleGraph(room.people, constraints), room, random, part).answer;
    });
}

/// Every repair must give up one rule of each clash, so trying those in turn reaches them all.
std::optional<Constraints> dropAtMost(int most, const Constraints& constraints, const SeatCounts& room, Random& random,
                                      StepBudget& budget)
{
    const Answer answer = answerFor(constraints, room, random, budget);
    if (answer == Answer::Found)
        return constraints;
    if (most == 0 || answer == Answer::Undecided)
        return std::nullopt;
    Constraints clash = findClash(constraints, room, random, budget);
    random.shuffle(clash);
    for (int at = 0; at < count(clash) && !budget.isSpent(); ++at) {
        Constraints rest = constraints;
        std::erase_if(rest, [&](const Constraint& each) { return each.rule == clash[at].rule; });
        if (std::optional<Constraints> kept = dropAtMost(most - 1, rest, room, random, budget))
            return kept;
    }
    return std::nullopt;
}

void keepConstraintsThatFit(Constraints& kept, const Constraints& candidates, const SeatCounts& room, Random& random,
                            StepBudget& budget)
{
    keepWhatFits(
        kept, candidates, [&](const Constraints& all) { return answerFor(all, room, random, budget) == Answer::Found; },
        [&] { return budget.isSpent(); });
}

/// A rule that cannot hold in full can still hold among smaller sets of its people.
Constraints partsOf(const Constraint& constraint, int teams, Random& random)
{
    // It has a constraint for each of them.
    if (constraint.kind == RuleKind::OnlyIn)
        return {constraint};
    std::vector<int> people = constraint.people;
    random.shuffle(people);
    if (count(people) <= 2)
        return {};
    const bool isApart = constraint.kind == RuleKind::Apart;
    const int size = isApart ? qBound(2, teams, count(people) - 1) : 2;
    const int stride = isApart ? size : 1;
    Constraints parts;
    for (int first = 0; first + 1 < count(people); first += stride)
        parts.push_back(
            {constraint.kind, {people.begin() + first, people.begin() + qMin(first + size, count(people))}});
    return parts;
}

} // namespace

Constraints constraintsAmong(std::vector<int> people, Constraints constraints)
{
    std::ranges::sort(people);
    const auto isAmong = [&](int person) { return std::ranges::binary_search(people, person); };
    std::erase_if(constraints, [&](const Constraint& each) {
        return !people.empty() && std::ranges::count_if(each.people, isAmong) < 2;
    });
    return constraints;
}

Constraints findClash(Constraints constraints, const SeatCounts& room, Random& random, StepBudget& budget)
{
    for (int run = count(constraints); run > 1;) {
        run = (run + 1) / 2;
        for (int first = 0; first < count(constraints) && !budget.isSpent();) {
            Constraints rest = constraints;
            rest.erase(rest.begin() + first, rest.begin() + qMin(first + run, count(rest)));
            if (answerFor(rest, room, random, budget) == Answer::Impossible)
                constraints = std::move(rest);
            else
                first += run;
        }
    }
    return constraints;
}

Constraints dropFewest(const Constraints& constraints, const SeatCounts& room, Random& random, StepBudget& budget)
{
    std::optional<Constraints> kept = budget.lend(budget.left() / 3, [&](StepBudget& part) {
        std::optional<Constraints> found;
        for (int most = 0; !found && !part.isSpent(); ++most)
            found = dropAtMost(most, constraints, room, random, part);
        return found;
    });
    if (!kept) {
        Constraints candidates = constraints;
        random.shuffle(candidates);
        keepConstraintsThatFit(kept.emplace(), candidates, room, random, budget);
    }
    const Constraints whole = *kept;
    for (const Constraint& constraint : constraints) {
        if (budget.isStopped())
            break;
        if (std::ranges::find(whole, constraint.rule, &Constraint::rule) == whole.end())
            keepConstraintsThatFit(*kept, partsOf(constraint, room.teams, random), room, random, budget);
    }
    return *kept;
}

} // namespace fairteams
