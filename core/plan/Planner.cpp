#include "core/plan/Planner.h"

#include "core/plan/Stations.h"
#include "core/plan/designs/Constructions.h"
#include "core/plan/designs/DesignSearch.h"

#include <algorithm>

namespace fairteams {

namespace {

constexpr int placingsOfGroups = 32;
constexpr int mostPeopleWithGroups = 200;

} // namespace

Planner::Planner(RoundByRound& drawer, const DraftRound& first, bool isFirstDraft, Random& random, Progress& progress)
    : m_drawer(drawer)
    , m_first(first)
    , m_isFirstDraft(isFirstDraft)
    , m_random(random.fork())
    , m_progress(progress)
    , m_problem(drawer.problem())
    , m_rounds(drawer.roundsToDraw())
    , m_planProblem(planProblemOf(m_problem))
    , m_search(m_planProblem, m_random, progress)
{
    if (!progress.stop && mayUseDesigns())
        m_placement = Placement::of(first, m_problem);
}

std::vector<Split> Planner::plan()
{
    const Design formula = m_placement ? constructDesign(m_placement->shape(m_rounds)) : Design();
    // What it costs to bring a group together depends much on the positions that chance gives it.
    const int placings = hasGroups() ? placingsOfGroups : 1;
    for (int tries = 0; tries < placings && !m_search.isDone(); ++tries) {
        if (const auto splits = tryDesign(formula))
            return *splits;
    }
    if (!m_search.isDone() || m_search.best().empty()) {
        Draft drawn = m_drawer.drawRest(m_first);
        if (m_problem.hasStations())
            freeLargerTeams(drawn, m_problem);
        m_search.improve(drawn, budgets::shortAnnealingASeat, 45);
        if (m_problem.hasStations() && m_search.score().value_or(Score{.returns = 1}).returns > 0)
            m_search.improve(carousel(drawn, m_random), budgets::shortAnnealingASeat, 50);
    }
    if (!m_isFirstDraft)
        m_search.searchQuickly();
    if (!m_search.isDone() && m_placement && !hasGroups() && suitsAnyDesign()) {
        if (const auto splits = tryDesign(searchedDesign()))
            return *splits;
    }
    if (!m_isFirstDraft)
        m_search.searchAtLength();

    std::vector<Split> splits(m_search.best().size());
    std::ranges::transform(m_search.best(), splits.begin(), splitOf);
    return splits;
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
    if (isOneOfAKind(m_first) || (hasGroups() && count(m_first.instance->people) > mostPeopleWithGroups))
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
        DraftRound& round = draft.emplace_back(m_first);
        gatherGroups(split, *round.instance, m_random);
        round.teamOf = teamsIn(split, round);
        if (!keepsCeilings(round, round.teamOf))
            return std::nullopt;
        split = splitOf(round);
    }
    if (isPerfect && !takesTurns() && !hasGroups())
        return splits;
    m_search.improve(draft, hasGroups() ? budgets::polishASeat / 4 : budgets::polishASeat, m_progress.percent);
    return std::nullopt;
}

} // namespace fairteams
