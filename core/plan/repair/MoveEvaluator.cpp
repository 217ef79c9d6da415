#include "core/plan/repair/MoveEvaluator.h"

#include <algorithm>
#include <numeric>

namespace fairteams {

namespace {

/// The sizes to aim for with these teams, whose number stays whatever the options say by now.
Sizes sizesToKeep(const SplitOptions& options, int teams, int people)
{
    if (options.by == SplitBy::OwnSizes && count(options.ownSizes) == teams)
        return {options.ownSizes};
    if (const Result<Sizes> asked = sizesFor(people, options); asked && count(asked->teams) == teams)
        return *asked;
    return {std::vector(teams, qMax(1, people / teams)), 0, true};
}

Instance compileLoosely(const AdjustRequest& request, const Split& split, const People& extra)
{
    People people;
    for (const People& team : split.teams)
        people.insert(people.end(), team.begin(), team.end());
    people.insert(people.end(), split.bench.begin(), split.bench.end());
    people.insert(people.end(), extra.begin(), extra.end());
    SplitOptions options = request.options;
    if (options.mode == Mode::Random)
        options.mode = Mode::Equal;
    return compile({request.roster, options, request.earlier}, people, {},
                   sizesToKeep(options, count(split.teams), count(people)));
}

std::vector<int> teamsInOrder(const Split& split, int people)
{
    std::vector<int> teamOf;
    for (int team = 0; team < count(split.teams); ++team)
        teamOf.insert(teamOf.end(), split.teams[team].size(), team);
    teamOf.resize(people, noPlace);
    return teamOf;
}

} // namespace

MoveEvaluator::MoveEvaluator(const AdjustRequest& request, const Split& split, const People& extra)
    : m_instance(compileLoosely(request, split, extra))
    , m_places(Seating(split).places)
    , m_now(m_instance, teamsInOrder(split, count(m_instance.people)))
    , m_constraints(constraintsFor(request.rules, m_instance.people))
    , m_constraintsOf(m_instance.people.size())
    , m_byStrength(teams() - (extra.empty() && endsWithLonePerson(m_now.sizes(), request.options) ? 1 : 0))
{
    m_places.resize(m_instance.people.size(), noPlace);
    for (int at = 0; at < count(m_constraints); ++at) {
        for (const int person : m_constraints[at].people)
            m_constraintsOf[person].push_back(at);
    }
    std::iota(m_byStrength.begin(), m_byStrength.end(), 0);
    rankTeams();
}

MoveEvaluator::Outcome MoveEvaluator::consider(std::initializer_list<Step> steps)
{
    QVarLengthArray<std::pair<int, bool>, 8> touched;
    QVarLengthArray<Step, 2> back;
    UnitList changedTeams;
    for (const auto& [person, team] : steps) {
        for (const int at : m_constraintsOf[person]) {
            if (const std::pair entry(at, isBroken(m_constraints[at])); !touched.contains(entry))
                touched.append(entry);
        }
        back.append({person, m_places[person]});
        changedTeams << team << teamOf(person);
    }
    for (const auto& [person, team] : steps)
        move(person, team);
    Outcome outcome{m_now.runningCost(), false};
    outcome.cost[orderLevel] = 0;
    outcome.cost[m_instance.spreadLevel] = spreadAfter(changedTeams);
    for (const auto& [at, wasBroken] : touched) {
        const bool broken = isBroken(m_constraints[at]);
        outcome.cost[conflictLevel] += (broken ? 1 : 0) - (wasBroken ? 1 : 0);
        outcome.breaksNewRule = outcome.breaksNewRule || (broken && !wasBroken);
    }
    for (const auto& [person, team] : back)
        move(person, team);
    return outcome;
}

void MoveEvaluator::apply(Step step)
{
    move(step.first, step.second);
    rankTeams();
}

int MoveEvaluator::excess(int team) const
{
    return m_now.sizes()[team] - (m_instance.sizeGoal == SizeGoal::Own ? m_instance.targets[team] : 0);
}

bool MoveEvaluator::hasTies(int person) const
{
    return std::ranges::any_of(m_constraintsOf[person], [&](int at) {
        const Constraint& constraint = m_constraints[at];
        const auto plays = [&](int other) { return teamOf(other) != noPlace; };
        return constraint.kind == RuleKind::Pin ||
               (constraint.kind == RuleKind::Together && std::ranges::any_of(constraint.people, plays));
    });
}

bool MoveEvaluator::standsOut(int person) const
{
    return teamOf(person) == m_byStrength.front() || teamOf(person) == m_byStrength.back() ||
           std::ranges::any_of(m_constraintsOf[person], [&](int at) { return isBroken(m_constraints[at]); });
}

bool MoveEvaluator::isBroken(const Constraint& constraint) const
{
    return !placesBreaking(constraint, m_places).isEmpty();
}

void MoveEvaluator::move(int person, int place)
{
    m_places[person] = place;
    m_now.move(person, place < 0 ? noPlace : place);
}

void MoveEvaluator::rankTeams()
{
    std::ranges::stable_sort(m_byStrength, {}, [&](int team) { return m_now.strength(team); });
}

qint64 MoveEvaluator::spreadAfter(const UnitList& changedTeams) const
{
    // The extremes are among the teams that changed and the three that were at either end.
    const int ranked = count(m_byStrength);
    QVarLengthArray<qint64, 10> strengths;
    for (int rank = 0; rank < qMin(3, ranked); ++rank)
        strengths << m_now.strength(m_byStrength[rank]) << m_now.strength(m_byStrength[ranked - 1 - rank]);
    for (const int team : changedTeams) {
        if (team >= 0 && team < ranked)
            strengths << m_now.strength(team);
    }
    return std::ranges::max(strengths) - std::ranges::min(strengths);
}

} // namespace fairteams
