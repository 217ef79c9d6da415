#include "core/solve/Gather.h"

#include "core/model/RuleKinds.h"
#include "core/objective/IncrementalCost.h"
#include "core/solve/optimise/InitialSplit.h"
#include "core/solve/optimise/Optimise.h"
#include "core/solve/optimise/TeamPool.h"
#include <map>
#include <set>

namespace fairteams {

namespace {

/// One for each trait whose holders pay for parting.
Constraints wantedTogether(const Instance& instance)
{
    const CountTerms& counts = instance.objective.counts;
    std::map<int, std::vector<int>> holders;
    for (int unit = 0; unit < count(instance.units); ++unit) {
        for (const Holding& holding : counts.holdings[unit]) {
            if (counts.traits[holding.trait].shape == Shape::Parted)
                holders[holding.trait].push_back(instance.units[unit].people.front());
        }
    }
    Constraints wanted;
    for (auto& [trait, people] : holders) {
        if (people.size() > 1)
            wanted.push_back({RuleKind::Together, std::move(people)});
    }
    return wanted;
}

/// Whether the people fit into a team, and no rule or line would have two of them apart.
bool mayBeOneUnit(const Unit& joined, const Instance& instance)
{
    const CountTerms& counts = instance.objective.counts;
    std::set<int> units;
    for (const int person : joined.people)
        units.insert(instance.unitOf[person]);
    std::set<int> aparts;
    std::set<int> spreadTraits;
    bool fits = joined.size() <= std::ranges::max(instance.targets);
    for (const int unit : units) {
        const Unit& part = instance.units[unit];
        fits &= part.pin == unpinned || (part.pin == joined.pin && joined.mayJoin(part.pin));
        for (const int apart : part.aparts)
            fits &= aparts.insert(apart).second;
        for (const Holding& holding : counts.holdings[unit])
            fits &= counts.traits[holding.trait].shape != Shape::Pairs || spreadTraits.insert(holding.trait).second;
    }
    return fits && !(joined.allowed && joined.allowed->empty());
}

/// The first level at which the split misses what no split can beat, or one past the last.
int firstLevelAboveFloor(const Instance& loose, const std::vector<int>& teamOf)
{
    const IncrementalCost split(loose, teamOf);
    if (split.sizes() != loose.targets)
        return sizeLevel;
    const Cost cost = split.cost();
    int level = firstGoalLevel;
    while (level < count(cost) && cost[level] <= loose.objective.floor(level, loose.targets))
        ++level;
    return level;
}

} // namespace

std::optional<Gathered> gatherGroupsThatFit(const Lineup& players, Random& random, const Progress& progress)
{
    const RoundProblem& problem = players.problem;
    const auto isFirm = [](const Rule& rule) { return definitionOf(rule.kind).isFirm; };
    if (std::ranges::all_of(problem.rules, isFirm) || problem.options.hasRequirements() ||
        problem.mode() == Mode::Random)
        return std::nullopt;
    const Instance loose = compile(problem, players.people, players.constraints, players.sizes, Scope::Bending);
    Constraints wanted = wantedTogether(loose);
    Constraints all = players.constraints;
    all.insert(all.end(), wanted.begin(), wanted.end());
    const RuleGraph joined = buildRuleGraph(count(players.people), all);
    std::vector<bool> fits;
    fits.reserve(joined.units.size());
    for (const Unit& unit : joined.units)
        fits.push_back(unit.size() > 1 && mayBeOneUnit(unit, loose));
    std::erase_if(wanted, [&](const Constraint& each) { return !fits[joined.unitOf[each.people.front()]]; });
    if (wanted.empty())
        return std::nullopt;

    Gathered gathered{players.constraints};
    gathered.constraints.insert(gathered.constraints.end(), wanted.begin(), wanted.end());
    const Instance trial = compile(problem, players.people, gathered.constraints, players.sizes, Scope::Bending);
    StepBudget budget(budgets::gathering, progress);
    const Feasibility feasibility = decideRules(trial, players.room(), random, budget);
    if (feasibility.answer != Answer::Found)
        return std::nullopt;
    const std::vector<int> found = optimise(trial, firstSplit(trial, feasibility), random, budget).best.teamOf;
    std::vector<int> teamOf(loose.units.size());
    std::ranges::transform(loose.units, teamOf.begin(),
                           [&](const Unit& unit) { return found[trial.unitOf[unit.people.front()]]; });

    const std::vector<Line>& lines = loose.objective.lines;
    const int missed = firstLevelAboveFloor(loose, teamOf);
    gathered.losesNothing = std::ranges::none_of(std::span(lines).subspan(missed), &Line::gathers);
    const bool suitsACrowd =
        count(loose.units) > TeamPool::mostUnits && missed > loose.objective.levelOf(LineId::Leaders);
    return gathered.losesNothing || suitsACrowd ? std::optional(gathered) : std::nullopt;
}

} // namespace fairteams
