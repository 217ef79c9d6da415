#include "core/plan/Planner.h"

#include "core/plan/Stations.h"
#include "core/plan/anneal/PoolRedraw.h"
#include "core/plan/designs/Constructions.h"
#include "core/plan/designs/DesignSearch.h"

#include <algorithm>

namespace fairteams {

namespace {

/// So few repeats above the bound are worth a last, longer search.
constexpr int nearlyDone = 6;
constexpr int placingsOfGroups = 32;
constexpr int mostPeopleWithGroups = 200;

} // namespace

Planner::Planner(RoundByRound& drawer, const Round& first, Random& random, Progress& progress)
    : m_drawer(drawer)
    , m_first(first)
    , m_random(random.fork())
    , m_progress(progress)
    , m_problem(drawer.problem())
    , m_rounds(drawer.roundsToDraw())
{
    if (!progress.stop && mayUseDesigns())
        m_placement = Placement::of(first, m_problem);
}

std::vector<Split> Planner::plan()
{
    const Design formula = m_placement ? constructDesign(m_placement->shape(m_rounds)) : Design();
    // What it costs to bring a group together depends much on the positions that chance gives it.
    const int placings = hasGroups() ? placingsOfGroups : 1;
    for (int tries = 0; tries < placings && !isDone(); ++tries) {
        if (const auto splits = tryDesign(formula))
            return *splits;
    }
    if (!isDone() || m_best.empty()) {
        Draft drawn = m_drawer.drawRest(m_first);
        if (m_problem.hasStations())
            freeLargerTeams(drawn, m_problem);
        improve(drawn, budgets::shortAnnealingASeat, 45);
        if (m_problem.hasStations() && (!m_score || m_score->returns > 0))
            improve(carousel(drawn, m_random), budgets::shortAnnealingASeat, 50);
    }
    if (!isDone())
        improve(redrawFromPool(m_best, m_problem, m_random, m_progress), budgets::polishASeat, 60);
    if (!isDone() && m_placement && !hasGroups() && suitsAnyDesign()) {
        if (const auto splits = tryDesign(searchedDesign())) {
            m_best.clear();
            return *splits;
        }
    }
    if (!isDone())
        improve(m_best, budgets::longAnnealingASeat, 80);
    if (!isDone() && m_score && m_score->repeats <= leastCostOf(m_best) + nearlyDone &&
        !m_first.instance->objective.spread.isOn())
        improve(m_best, 4 * budgets::longAnnealingASeat, 90);
    if (m_score && m_score->turns > 0 && !m_progress.stop)
        improve(m_best, budgets::longAnnealingASeat, 95, Aim::Turns);
    std::vector<Split> splits(m_best.size());
    std::ranges::transform(m_best, splits.begin(), splitOf);
    return splits;
}

bool Planner::isDone() const
{
    return m_progress.stop || (m_score && m_score->returns == 0 && m_score->repeats <= leastCostOf(m_best));
}

bool Planner::hasGroups() const
{
    return m_first.instance->units.size() < m_first.instance->people.size();
}

bool Planner::takesTurns() const
{
    const std::vector<int>& targets = m_first.instance->targets;
    return std::ranges::max(targets) > usualSize(targets);
}

/// The first round does not show the rules of those whom it sets aside.
bool Planner::mayUseDesigns() const
{
    if (hasGroups() && count(m_first.instance->people) > mostPeopleWithGroups)
        return false;
    if (m_problem.options.hasRequirements() || (setsAside(m_first) && m_problem.options.has(GoalKind::NotWith)))
        return false;
    const RosterIndex index(m_problem.roster);
    return !setsAside(m_first) ||
           std::ranges::all_of(m_problem.rules, [&](const Rule& rule) { return boundPeople(rule, index).empty(); });
}

/// Whether mixed columns and skill let people go anywhere. If not, a design that was searched blindly is of no use.
bool Planner::suitsAnyDesign()
{
    std::vector<int> teamOf = m_first.teamOf;
    for (int trial = 0; trial < 8; ++trial) {
        m_random.shuffle(teamOf);
        if (!isWithin(IncrementalCost(*m_first.instance, teamOf).cost(), m_first.ceilings,
                      m_first.instance->objective.levelOf(LineId::Leaders) + 1))
            return false;
    }
    return true;
}

/// Where there are too few people for so many rounds, the most rounds that counting allows make a good start.
Design Planner::searchedDesign()
{
    DesignShape shape = m_placement->shape(m_rounds);
    const int strangers = std::max(shape.strangers, 1);
    shape.rounds = std::min(m_rounds, (shape.positions() - strangers) / std::max(shape.size - 1, 1));
    if (count(constructDesign(shape)) >= shape.rounds)
        return {};
    const bool canBePerfect = shape.rounds == m_rounds && m_problem.earlier.empty();
    Design design =
        searchDesign(shape, canBePerfect ? 2 * budgets::design : budgets::design / 16, m_random, m_progress);
    m_progress.percent = 70;
    return design;
}

/// Gives the whole plan if the design leaves nothing to improve. Otherwise it takes the design as a start.
std::optional<std::vector<Split>> Planner::tryDesign(const Design& design)
{
    const bool isPerfect = count(design) == m_rounds && m_problem.earlier.empty();
    if (count(design) < 2 || (setsAside(m_first) && !isPerfect))
        return std::nullopt;
    std::vector<Split> splits = m_placement->place(design, m_rounds, m_random);
    if (setsAside(m_first))
        return splits;
    Draft draft;
    for (Split& split : splits) {
        if (m_progress.stop)
            return std::nullopt;
        Round& round = draft.emplace_back(m_first);
        gatherGroups(split, *round.instance, m_random);
        round.teamOf = teamsIn(split, round);
        if (!keepsCeilings(round, round.teamOf))
            return std::nullopt;
        split = splitOf(round);
    }
    if (isPerfect && !takesTurns() && !hasGroups())
        return splits;
    improve(draft, hasGroups() ? budgets::polishASeat / 4 : budgets::polishASeat, m_progress.percent);
    return std::nullopt;
}

/// Anneals the draft and keeps it if it is the best so far.
void Planner::improve(Draft draft, qint64 stepsPerSeat, int lastPercent, Aim aim)
{
    if (draft.empty())
        return;
    // Counting a crowd's pairs takes too long for after Stop. A draft with a score is kept; else the later is the
    // better.
    if (m_progress.stop && count(m_problem.roster.people) * m_rounds > budgets::laterRoundsGrace) {
        if (!m_score)
            m_best = std::move(draft);
        return;
    }
    // With teams of thousands, counting the pairs would take all the time, and chance does nearly as well.
    if (PairPrices::stepsFor(m_problem, draft) > budgets::annealing / 32) {
        m_best = std::move(draft);
        return;
    }
    const int seats = count(m_first.instance->people) * m_rounds;
    // A large plan gains little from its later steps.
    int share = 1;
    if (stepsPerSeat < budgets::longAnnealingASeat)
        share = 8;
    else if (aim == Aim::Turns || seats > 2'000)
        share = 4;
    const qint64 mostSteps = budgets::annealing / share;
    StepBudget budget(std::min(stepsPerSeat * seats, mostSteps), m_progress);
    const Score score = anneal(draft, m_problem, leastCostOf(draft), aim, m_random, budget, m_progress, lastPercent);
    // A round that was drawn later may have turned out better on an earlier line.
    const auto ceilingsOf = [](const Draft& of) { return of.front().ceilings; };
    const auto isAhead = [&](const Draft& a, const Draft& b) {
        Cost ceilings = ceilingsOf(a);
        ceilings[orderLevel] = ceilingsOf(b)[orderLevel];
        return isBetter(ceilings, ceilingsOf(b), count(ceilings) - 1);
    };
    if (!m_score || isAhead(draft, m_best) || (!isAhead(m_best, draft) && score < *m_score)) {
        m_best = std::move(draft);
        m_score = score;
    }
}

} // namespace fairteams
