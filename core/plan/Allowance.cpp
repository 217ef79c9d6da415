#include "core/plan/Allowance.h"

#include "core/objective/IncrementalCost.h"
#include "core/objective/Proof.h"

namespace fairteams {

namespace {

bool hasAllowance(const DraftRound& round, const PlanProblem& problem)
{
    return problem.activities[round.activity].hasAllowance &&
           std::ranges::any_of(round.instance->objective.lines, &Line::hasBoundedAllowance);
}

Cost costOf(const Round& round)
{
    return IncrementalCost(*round.instance, round.teamOf).cost();
}

void setCeilings(DraftRound& round, const Cost& best, const AllowanceShares& shares)
{
    const std::vector<Line>& lines = round.instance->objective.lines;
    for (int level = 0; level < count(lines); ++level) {
        const auto share = shares.find(lines[level].id);
        const qint64 all = lines[level].allowance;
        round.ceilings[level] =
            best[level] + (share == shares.end() ? all : static_cast<qint64>(share->second * static_cast<double>(all)));
    }
}

} // namespace

bool hasAllowance(const Draft& draft, const PlanProblem& problem)
{
    return std::ranges::any_of(draft, [&](const DraftRound& round) { return hasAllowance(round, problem); });
}

Draft withAllowance(Draft draft, const PlanProblem& problem, Concession concession)
{
    std::map<std::shared_ptr<const Instance>, std::shared_ptr<const Instance>> byColumn;
    for (DraftRound& round : draft) {
        if (!hasAllowance(round, problem))
            continue;
        Cost best = round.ceilings;
        // Each column to even out has the allowance of its own gap.
        if (const EvenTerm& even = round.instance->objective.even; count(even.columns) > 1) {
            std::shared_ptr<const Instance>& changed = byColumn[round.instance];
            if (!changed) {
                Instance instance = *round.instance;
                instance.objective.even.largestFirst = false;
                changed = std::make_shared<const Instance>(std::move(instance));
            }
            round.instance = changed;
            const Cost own = costOf(round);
            std::copy_n(own.begin() + even.level, even.columns.size(), best.begin() + even.level);
        }
        round.best = best;
        round.concession = concession;
        setCeilings(round, best, {});
    }
    return draft;
}

Draft withShares(Draft draft, const Draft& strict, const AllowanceShares& shares)
{
    for (int at = 0; at < count(draft); ++at) {
        DraftRound& round = draft[at];
        if (!round.best)
            continue;
        setCeilings(round, Cost(*round.best), shares);
        if (!keepsCeilings(round, round.teamOf)) {
            round = strict[at];
            setCeilings(round, round.best.value_or(round.ceilings), shares);
        }
    }
    return draft;
}

AllowanceShares sharesUsed(const Draft& draft)
{
    AllowanceShares shares;
    for (const DraftRound& round : draft) {
        if (!round.best)
            continue;
        const Cost cost = costOf(round);
        for (int level = 0; level < count(cost); ++level) {
            if (const Line& line = round.instance->objective.lines[level]; line.hasBoundedAllowance()) {
                const double share =
                    static_cast<double>(cost[level] - (*round.best)[level]) / static_cast<double>(line.allowance);
                shares[line.id] = std::max(shares[line.id], share);
            }
        }
    }
    return shares;
}

void dropUnusedAllowance(Draft& draft)
{
    for (DraftRound& round : draft) {
        if (round.best)
            std::ranges::transform(costOf(round), *round.best, round.ceilings.begin(),
                                   [](qint64 own, qint64 best) { return std::max(own, best); });
    }
}

void noteConcession(const DraftRound& round, GoalProof& proof)
{
    if (!round.best)
        return;
    const Objective& objective = round.instance->objective;
    const Cost cost = costOf(round);
    const auto isWorse = [&](int level) { return cost[level] > (*round.best)[level]; };
    int first = 0;
    while (first < count(cost) && !isWorse(first))
        ++first;
    // A proof holds only as far as the round is still at its best.
    if (first < std::numeric_limits<quint64>::digits)
        proof = goalProofOf(objective, round.provenLines & ((quint64{1} << first) - 1));

    for (int level = first; level < count(cost); ++level) {
        if (!objective.lines[level].hasBoundedAllowance() || !isWorse(level))
            continue;
        proof.print = Fingerprint::Fresh;
        proof.concession = round.concession;
        if (level == objective.spread.level)
            proof.possibleSpread = objective.spread.toRating((*round.best)[level]);
    }
}

} // namespace fairteams
