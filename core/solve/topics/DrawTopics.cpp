#include "core/solve/topics/DrawTopics.h"

#include "core/base/Names.h"
#include "core/solve/feasible/DrawChecks.h"
#include "core/solve/feasible/RequirementClash.h"
#include "core/solve/optimise/ExactSearch.h"
#include "core/solve/optimise/SizeChoices.h"
#include "core/solve/sample/RandomSeating.h"
#include "core/solve/topics/TopicSearch.h"

#include "core/base/ValueKey.h"
#include <map>
#include <set>

namespace fairteams {

namespace {

/// Those of the last draw first, so that pins keep their meaning. A topic of that draw which is gone stays closed.
RoundProblem withEveryTopic(RoundProblem problem)
{
    if (problem.topicsStay)
        return problem;
    const QStringList named = allTopics(problem.roster, problem.options);
    for (const QString& gone : valuesNotIn(problem.topics, named))
        problem.options.places.push_back({gone, {0, 0}});
    problem.topics += valuesNotIn(named, problem.topics);
    return problem;
}

/// The topics that run become teams A-Z, around those that pins hold to their numbers.
void narrowTopics(RoundProblem& problem, Split& split, const std::vector<bool>& pinned)
{
    const auto teams = std::ranges::count_if(split.teams, [](const People& team) { return !team.empty(); });
    std::map<QString, int> free;
    for (int topic = 0; topic < count(split.teams); ++topic) {
        if (!split.teams[topic].empty() && (!pinned[topic] || topic >= teams))
            free.emplace(sortKey(problem.topics[topic]), topic);
    }
    Split narrowed;
    QStringList topics;
    for (int team = 0; team < teams; ++team) {
        const int topic = pinned[team] ? team : free.extract(free.begin()).mapped();
        narrowed.teams.push_back(split.teams[topic]);
        topics += problem.topics[topic];
    }
    split = std::move(narrowed);
    problem.topics = topics;
}

void addBalance(std::vector<double>& figures, const Round& round)
{
    const SpreadTerm& spread = round.instance->objective.spread;
    const auto scale = static_cast<double>(spread.weight(1));
    figures.push_back(static_cast<double>(round.bestSpread) / scale);
    const IncrementalCost split(*round.instance, round.teamOf);
    double total = 0;
    for (const qint64 skill : spread.skills)
        total += static_cast<double>(skill);
    const double mean = total / (spread.averageScale == 0 ? round.instance->teams() : count(spread.ratings));
    double squares = 0;
    if (spread.tolerance == 0) {
        for (int team = 0; team < round.instance->teams(); ++team) {
            const double distance = static_cast<double>(split.strength(team)) / scale - mean;
            squares += distance * distance;
        }
    }
    figures.push_back(static_cast<double>(qRound64(squares)));
}

/// The lines of a round in figures that compare whatever the number of teams.
std::vector<double> figuresOf(const Round& round)
{
    const std::vector<Line>& lines = round.instance->objective.lines;
    std::vector<double> figures;
    for (int level = firstGoalLevel; level < count(lines); ++level) {
        if (level == round.instance->objective.spread.level)
            addBalance(figures, round);
        else if (lines[level].comparable)
            figures.push_back(static_cast<double>(round.ceilings[level]));
    }
    return figures;
}

/// How many splits are as good as the round's, if they can be counted.
std::optional<long double> splitsLike(const Round& round, StepBudget& budget)
{
    if (budget.isSpent())
        return std::nullopt;
    const Instance& instance = *round.instance;
    const SizeChoices choices = sizeChoices(instance, 0, 0);
    if (!choices.complete || count(instance.units) > alwaysExactUnits)
        return std::nullopt;

    long double splits = 0;
    for (const std::vector<int>& sizes : choices.sizes) {
        const std::optional<long double> found =
            ExactSearch(instance, sizes, round.ceilings, instance.objective.lastLevel(), ExactSearch::Goal::CountAll)
                .run(budget);
        if (!found)
            return std::nullopt;
        splits += *found;
    }
    return splits;
}

/// The steps for one of so many sets of topics. With few units most sets end early, so a hard one may take half of what
/// is left.
qint64 stepsForSet(const Instance& instance, int sets, qint64 all, qint64 spent)
{
    if (sets == 1 || count(instance.units) > alwaysExactUnits)
        return all / sets;
    return qMax((all - spent) / 2, all / sets / 4);
}

/// A line is proven only if it is for every set of topics that does as well on the choices.
Round pickAmong(std::vector<Round> rounds, bool allSets, Random& random, StepBudget& budget)
{
    const Objective& objective = rounds.front().instance->objective;
    const quint64 choiceLines = ((quint64{1} << objective.choices.lines) - 1) << objective.choices.level;
    const bool allProven = allSets && (rounds.size() == 1 || std::ranges::all_of(rounds, &Round::equalChances));
    // The best of several sets is proven as far as each of them is without a gap.
    quint64 provenInAll = allSets ? ~quint64{0} : choiceLines;
    for (const Round& round : rounds) {
        const quint64 settled = round.provenLines | ((quint64{1} << firstGoalLevel) - 1);
        if (rounds.size() > 1)
            provenInAll &= choiceLines | (settled & ~(settled + 1));
    }
    const std::vector<double> best = figuresOf(std::ranges::min(rounds, {}, figuresOf));
    std::erase_if(rounds, [&](const Round& round) { return figuresOf(round) != best; });
    std::vector<long double> weights(rounds.size(), 1);
    if (rounds.size() > 1) {
        std::ranges::transform(rounds, weights.begin(),
                               [&](const Round& round) { return splitsLike(round, budget).value_or(1); });
    }
    // Counts of some sets alone would favour those.
    const bool countsRanOut = rounds.size() > 1 && budget.isSpent();
    if (countsRanOut)
        std::ranges::fill(weights, 1);
    Round picked = rounds[pickWeighted(weights, random)];
    if (countsRanOut)
        picked.equalChances = false;
    if (!allProven) {
        const int spread = picked.instance->objective.spread.level;
        picked.provenLines &= provenInAll;
        if (picked.bestSpread != 0 &&
            (spread >= std::numeric_limits<quint64>::digits || ((provenInAll >> spread) & 1U) == 0))
            picked.spreadProven = false;
        picked.equalChances = false;
        picked.stamp(picked.split);
    }
    return picked;
}

} // namespace

Result<Round> drawTopics(const RoundRequest& request, Random& random, Progress& progress)
{
    if (const Result<Sizes> all = sizesFor(request.problem.roster, request.problem.options); !all)
        return all.problems();
    const RoundProblem open = withEveryTopic(request.problem);
    const Result<Sizes> sizes = checkBeforeDraw(open);
    if (!sizes)
        return sizes.problems();
    const Rules rules = open.allRules();
    People people = unplaced({}, open.roster);
    random.shuffle(people);
    const Instance instance = compile(open, people, constraintsFor(rules, people), *sizes, Scope::Structure);
    Random fast = random.fork();
    const TopicPlans plans =
        instance.contradictory ? TopicPlans{{}, true} : searchTopics(instance, open.topicsStay, fast, progress);
    Problems problems{requirementsProblem(open, plans.proven ? Answer::Impossible : Answer::Undecided)};
    std::vector<Round> rounds;
    bool allSets = plans.allSets;
    qint64 spent = 0;
    for (const std::vector<int>& topicOf : plans.topicOf) {
        if (progress.stop && &topicOf != &plans.topicOf.front()) {
            allSets = false;
            problems = {requirementsProblem(open, Answer::Undecided)};
            break;
        }
        RoundProblem problem = open;
        const qint64 steps = stepsForSet(instance, count(plans.topicOf), request.steps, spent);
        RoundRequest narrowed{problem, request.avoid, false, steps, toSplit(instance, topicOf), plans.proven};
        if (!open.topicsStay)
            narrowTopics(problem, *narrowed.start, instance.pinnedTeams());
        Result<Round> round = drawTeams(narrowed, random, progress);
        if (!round) {
            problems = round.problems();
            continue;
        }
        spent += round->stepsSpent;
        round->topics = problem.topics;
        if (!plans.proven)
            round->provenLines = 0;
        round->stamp(round->split);
        rounds.push_back(std::move(*round));
    }
    if (rounds.empty())
        return problems;
    StepBudget counting(request.steps / 4, progress);
    Round picked = pickAmong(std::move(rounds), allSets, random, counting);
    picked.stepsSpent = spent + request.steps / 4 - counting.left();
    return picked;
}

} // namespace fairteams
