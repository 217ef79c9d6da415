#include "core/plan/games/DrawGames.h"

#include "core/base/Limits.h"
#include "core/base/Tr.h"
#include "core/plan/StopGrace.h"
#include "core/plan/games/Doubles.h"
#include "core/plan/games/Fixtures.h"
#include "core/plan/games/League.h"

#include "core/cells/Numbers.h"
#include "core/objective/Proof.h"
#include "core/plan/MeetingSchedule.h"
#include "core/plan/PlanNotes.h"
#include "core/plan/PlanSearch.h"
#include "core/plan/games/Groups.h"
#include <algorithm>
#include <map>
#include <optional>

namespace fairteams {

namespace {

/// The problem that each round must solve at its best. Even strength is left to the choice of opponents, and of the
/// earlier rounds only the benches count.
RoundProblem roundOfMatches(RoundProblem problem)
{
    if (problem.mode() == Mode::Skill && problem.options.splitStrongest)
        problem.options.tolerance = Rating::whole(limits::maxRating * limits::maxPeople);
    else if (problem.mode() == Mode::Skill)
        problem.options.mode = Mode::Equal;
    problem.options.stations = false;
    for (Split& split : problem.earlier)
        split = {{}, split.bench};
    return problem;
}

MatchField fieldOf(const RoundProblem& problem)
{
    MatchField field;
    const Mode mode = problem.mode();
    const bool rated = mode != Mode::Equal && mode != Mode::Random;
    const Strengths strengths(problem.roster, problem.options.unrated);
    const RosterIndex index(problem.roster);
    for (const PersonId id : unplaced({}, problem.roster)) {
        field.numbers.emplace(id, count(field.ratings));
        field.ratings.push_back(rated ? strengths.of(*index.find(id)).milli : 0);
    }
    const Result<Sizes> sizes = sizesFor(problem.roster, problem.options);
    field.byLevel = rated && mode != Mode::Skill;
    field.byAverage = field.byLevel || (sizes && problem.options.balanceFor(sizes->teams) == Balance::Average);
    return field;
}

/// Where the rules allow it, the first two teams meet on the first pitch, and so on.
Split splitWithGames(DraftRound round, Random& random)
{
    const Split found = toSplit(*round.instance, round.teamOf);
    Games games;
    std::vector<People> inOrder;
    for (const int team : random.permutation(count(found.teams))) {
        if (const int other = round.opponents[team]; team < other) {
            games.push_back({team, other});
            inOrder.insert(inOrder.end(), {found.teams[team], found.teams[other]});
        }
    }
    const bool renumbered =
        std::ranges::equal(inOrder, found.teams, {}, &People::size, &People::size) && seatAs(round, inOrder);
    std::ranges::sort(games, {}, &Game::first);
    for (int pitch = 0; pitch < count(games); ++pitch) {
        if (renumbered)
            games[pitch] = {2 * pitch, 2 * pitch + 1};
        games[pitch].pitch = pitch;
    }

    // Its proofs were for another problem than the activity's.
    round.spreadProven = false;
    round.provenLines = 0;
    Split split = splitOf(round);
    split.games = std::move(games);
    return split;
}

class MatchPlanner
{
public:
    MatchPlanner(const DrawRequest& request, Random& random, Progress& progress)
        : m_request(request)
        , m_problem(scheduledProblem(request, random, progress))
        , m_field(fieldOf(m_problem))
        , m_rounds(request.options.rounds - count(request.plan.rounds))
        , m_source(random)
        , m_random(random.fork())
        , m_progress(progress)
    {
        std::vector<Split>& earlier = m_problem.earlier;
        earlier.erase(earlier.begin(), earlier.end() - std::min(count(earlier), RoundProblem::mostRemembered));
    }

    Result<Draw> plan()
    {
        const Result<Draft> drawn = drawRounds();
        if (!drawn)
            return drawn.problems();
        ActivityView planned = m_request;
        std::ranges::move(m_problem.mode() != Mode::Random ? searched(*drawn) : paired(*drawn),
                          std::back_inserter(planned.plan.rounds));
        stampProofs(planned);
        Draw result{std::move(planned.plan), drawn->front().notes};
        if (m_progress.stop)
            noteStoppedPlan(result.notes);
        m_progress.percent = 100;
        return result;
    }

private:
    /// The bench takes turns, and hosts keep their teams unless a rule stands against it.
    Result<Draft> drawRounds()
    {
        RoundProblem next = roundOfMatches(m_problem);
        Draft rounds;
        StopGrace grace(m_progress);
        while (count(rounds) < m_rounds && (rounds.empty() || grace.admits(next))) {
            RoundRequest request{next, {}, m_request.mayBreakRules && next.hostPins.empty()};
            request.steps /= m_rounds;
            const Result<Round> round = drawRound(request, m_source, m_progress);
            if (!round && m_progress.stop && !rounds.empty())
                break;
            if (!round && next.hostPins.empty())
                return round.problems();
            if (!round) {
                next.hostPins.clear();
                continue;
            }
            rounds.push_back(draftOf(*round, next));
            next.holdHostsOf(round->split, count(round->split.teams));
            next.earlier.push_back({{}, round->split.bench});
            ++next.planRounds;
        }
        // After Stop, the rounds that were drawn come again in turn.
        rounds.reserve(m_rounds);
        for (int at = 0; count(rounds) < m_rounds; ++at)
            rounds.push_back(rounds[at]);
        return rounds;
    }

    Games firstGames(const Split& split, bool inOrder) const
    {
        if (!inOrder) {
            ActivityView measured{{}, m_request.roster, {}, m_request.options, {}, {}, {}, {}};
            measured.options.balance = m_field.byAverage ? Balance::Average : Balance::Total;
            return gamesByStrength(measured, split);
        }
        Games games;
        for (int pitch = 0; pitch < count(split.teams) / 2; ++pitch)
            games.push_back({2 * pitch, 2 * pitch + 1, 0, pitch});
        return games;
    }

    std::vector<Split> paired(const Draft& drawn) const
    {
        const bool unrated = std::ranges::max(m_field.ratings) == 0;
        StopGrace grace(m_progress);
        std::vector<Split> splits;
        for (const Round& round : drawn) {
            splits.push_back({round.split.teams, round.split.bench});
            splits.back().games = firstGames(round.split, unrated || !grace.admits(m_problem));
        }
        return splits;
    }

    Draft withOpponents(Draft draft)
    {
        if (!isOneOfAKind(draft.front()))
            arrangeAsWhist(draft, m_field, m_random, m_progress);
        for (DraftRound& round : draft) {
            round.opponents.resize(round.instance->teams());
            for (const Game& game : firstGames(round.split, !m_field.byLevel || m_progress.stop)) {
                round.opponents[game.first] = game.second;
                round.opponents[game.second] = game.first;
            }
        }
        return draft;
    }

    /// The search cannot change who sits out together, and in a small group that decides who can meet. So it starts
    /// again from other benches while the budget lasts.
    std::vector<Split> searched(const Draft& drawn)
    {
        PlanProblem problem = planProblemOf(m_problem);
        problem.activities.front().stations = false;
        problem.matches = &m_field;
        const int starts = drawn.front().split.bench.size() > 1 && m_rounds > 2 && count(m_field.numbers) < 12 ? 8 : 1;

        PlanSearch search(problem, m_random, m_progress);
        search.improve(withOpponents(drawn), budgets::longAnnealingASeat / starts, 50);
        if (!search.score())
            return paired(drawn);
        for (int start = 1; start < starts && !search.isDone(); ++start) {
            if (const Result<Draft> other = drawRounds())
                search.improve(withOpponents(*other), budgets::longAnnealingASeat / starts, 50);
        }
        search.tryAllowance();
        search.giveBackAllowance();
        if (search.score().value_or(Score()).gaps > 0)
            search.improve(search.best(), budgets::longAnnealingASeat, 95, Aim::CloseGames);

        std::vector<Split> splits;
        for (const DraftRound& round : search.best())
            splits.push_back(splitWithGames(round, m_random));
        return splits;
    }

    const DrawRequest& m_request;
    RoundProblem m_problem;
    MatchField m_field;
    int m_rounds;
    Random& m_source;
    Random m_random;
    Progress& m_progress;
};

/// A league and a circuit take the teams as they come.
Result<Draw> drawWholeTeams(DrawRequest request, Random& random, Progress& progress)
{
    const SplitOptions options = request.options;
    request.options.games = {};
    Result<Draw> drawn = draw(request, random, progress);
    if (!drawn)
        return drawn;
    std::map<std::vector<int>, Games> leagues; // By the teams' groups.
    request.options = options;
    for (int at = count(request.plan.rounds); at < count(drawn->plan.rounds); ++at) {
        Split& round = drawn->plan.rounds[at];
        const int teams = count(round.teams);
        if (const std::optional<Problem> problem = gamesProblem(options, teams))
            return *problem;
        if (options.games.format == GameFormat::Circuit)
            continue;
        const std::vector<int> groups = groupsOf(request, round);
        if (!leagues.contains(groups))
            leagues[groups] = leagueGames(teams, options.games, {}, groups);
        round.games = leagues[groups];
    }
    return drawn;
}

} // namespace

Result<Draw> drawWithGames(const DrawRequest& request, Random& random, Progress& progress)
{
    if (const Result<Sizes> sizes = sizesFor(request.roster, request.options)) {
        if (const std::optional<Problem> problem = gamesProblem(request.options, count(sizes->teams)))
            return *problem;
    }
    if (!request.options.hasMatches())
        return drawWholeTeams(request, random, progress);
    if (count(request.plan.rounds) >= request.options.rounds)
        return Draw{request.plan, {}};
    return MatchPlanner(request, random, progress).plan();
}

} // namespace fairteams
