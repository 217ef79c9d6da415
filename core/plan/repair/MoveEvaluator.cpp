#include "core/plan/repair/MoveEvaluator.h"

#include <algorithm>
#include <numeric>

namespace fairteams {

namespace {

/// The sizes to aim for with these teams, whose number stays whatever the options say by now.
Sizes sizesToKeep(const RoundProblem& problem, int teams, int people)
{
    const SplitOptions& options = problem.options;
    if (options.by == SplitBy::OwnSizes && count(options.ownSizes) == teams)
        return {options.ownSizes};
    if (const Result<Sizes> asked = sizesFor(people, options);
        asked && count(asked->teams) == teams && !options.hasRequirements())
        return *asked;
    Sizes sizes{std::vector(teams, qMax(1, people / teams)), 0, true};
    sizes.free = count(problem.topics) == teams;
    if (sizes.free)
        sizes.ranges = placesOf(problem.topics, options);
    if (options.by == SplitBy::Capacities && count(options.capacities) == teams) {
        for (const int capacity : options.capacities)
            sizes.ranges.push_back({1, capacity});
    }
    return sizes;
}

Instance compileLoosely(RoundProblem& problem, const Split& split, const People& extra)
{
    People people = Seating(split).people;
    people.insert(people.end(), extra.begin(), extra.end());
    // In a crowd few meet again anyway, and earlier rounds only break ties.
    if (const int most = 100'000 / qMax(1, count(people)); count(problem.earlier) > most && !problem.hasStations()) {
        problem.earlier.erase(problem.earlier.begin(), problem.earlier.end() - most);
        problem.planRounds = qMin(problem.planRounds, most);
    }
    if (problem.mode() == Mode::Random)
        problem.options.mode = Mode::Equal;
    // Moves may make the sizes differ, and while they do not, averages say the same as totals.
    if (!problem.options.balance)
        problem.options.balance = split.balance.value_or(split.teams.size() > 2 ? Balance::Average : Balance::Total);
    return compile(problem, people, {}, sizesToKeep(problem, count(split.teams), count(people)));
}

} // namespace

MoveEvaluator::MoveEvaluator(RoundProblem problem, const Split& split, const People& extra)
    : m_topicsHad(problem.topicsOfOtherRounds())
    , m_instance(compileLoosely(problem, split, extra))
    , m_places(people().size(), noPlace)
    , m_now(m_instance, m_places)
    , m_constraints(constraintsFor(problem.allRules(), people()))
    , m_constraintsOf(people().size())
    , m_options(problem.options)
{
    for (int at = 0; at < count(m_constraints); ++at) {
        for (const int person : m_constraints[at].people)
            m_constraintsOf[person].push_back(at);
    }
    const Seating seating(split);
    for (int person = 0; person < count(seating.places); ++person)
        move({person, seating.places[person]});
    m_byStrength.resize(teams());
    std::iota(m_byStrength.begin(), m_byStrength.end(), 0);
    apply({});
}

MoveEvaluator::Outcome MoveEvaluator::consider(const Steps& steps)
{
    QVarLengthArray<std::pair<int, bool>, 8> touched;
    Steps back;
    UnitList changedTeams;
    for (const auto& [person, place] : steps) {
        for (const int at : m_constraintsOf[person]) {
            if (std::ranges::find(touched, at, &std::pair<int, bool>::first) == touched.end())
                touched.append({at, isBroken(m_constraints[at])});
        }
        back.append({person, placeOf(person)});
        changedTeams << place << placeOf(person);
    }
    const qint64 unmetBefore = m_now.runningCost()[conflictLevel];
    for (const Step step : steps)
        move(step);
    Outcome outcome{m_now.runningCost()};
    outcome.cost[conflictLevel] -= unmetBefore;
    outcome.breaksRequirement = outcome.cost[conflictLevel] > 0 || std::ranges::any_of(steps, [this](const Step& step) {
                                    return m_topicsHad.contains({people()[step.person], step.place});
                                });
    outcome.cost[orderLevel] = 0;
    if (objective().spread.isOn())
        outcome.cost[objective().spread.level] = spreadAfter(changedTeams);
    for (const auto& [at, wasBroken] : touched) {
        const bool broken = isBroken(m_constraints[at]);
        outcome.cost[conflictLevel] += (broken ? 1 : 0) - (wasBroken ? 1 : 0);
        outcome.breaksRule |= broken && !wasBroken;
    }
    for (const Step step : back)
        move(step);
    return outcome;
}

void MoveEvaluator::apply(const Steps& steps)
{
    for (const Step step : steps)
        move(step);
    std::ranges::stable_sort(m_byStrength, {}, [&](int team) { return m_now.strength(team); });
}

int MoveEvaluator::excess(int team) const
{
    return m_now.sizes()[team] - (m_instance.sizeGoal == SizeGoal::Own ? m_instance.targets[team] : 0);
}

bool MoveEvaluator::standsOut(int person) const
{
    return placeOf(person) == m_byStrength.front() || placeOf(person) == m_byStrength.back() ||
           std::ranges::any_of(m_constraintsOf[person], [&](int at) { return isBroken(m_constraints[at]); });
}

void MoveEvaluator::move(Step step)
{
    m_places[step.person] = step.place;
    m_now.move(step.person, step.place < 0 ? noPlace : step.place);
}

/// The extremes are among the teams that changed and the first at either end that did not. An empty team has no
/// average.
qint64 MoveEvaluator::spreadAfter(const UnitList& changedTeams) const
{
    QVarLengthArray<qint64, 10> strengths;
    const int counted = teams() - (m_now.sizes().back() == 1 && endsWithLonePerson(m_now.sizes(), m_options) ? 1 : 0);
    const auto take = [&](int team) {
        const bool counts =
            team >= 0 && team < counted && (m_now.sizes()[team] > 0 || objective().spread.averageScale == 0);
        if (counts)
            strengths << m_now.strength(team);
        return counts && !changedTeams.contains(team);
    };
    std::ranges::for_each(changedTeams, take);
    if (std::ranges::find_if(m_byStrength, take) != m_byStrength.end())
        std::ignore = std::find_if(m_byStrength.rbegin(), m_byStrength.rend(), take);
    return strengths.isEmpty() ? 0 : std::ranges::max(strengths) - std::ranges::min(strengths);
}

} // namespace fairteams
