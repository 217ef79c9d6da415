#include "core/plan/games/DrawGames.h"

#include "core/base/Limits.h"
#include "core/base/Tr.h"
#include "core/objective/Judge.h"
#include "core/plan/StopGrace.h"
#include "core/plan/games/Doubles.h"
#include "core/plan/games/Fixtures.h"
#include "core/plan/games/League.h"

#include <algorithm>
#include <map>
#include <optional>

namespace fairteams {

namespace {

/// With teams of hundreds, counting the pairs would take all the time, and chance does nearly as well.
constexpr qint64 mostMatchPairs = 30'000'000;

/// The problem that each round must solve at its best. Even strength is left to the choice of opponents, and of the
/// earlier rounds only the benches count.
RoundProblem roundOfMatches(RoundProblem problem)
{
    if (problem.mode() == Mode::Skill && problem.options.splitStrongest)
        problem.options.tolerance = Rating::whole(limits::maxRating * limits::maxPeople);
    else if (problem.mode() == Mode::Skill)
        problem.options.mode = Mode::Equal;
    for (Split& split : problem.earlier)
        split = {{}, split.bench};
    return problem;
}

MatchField fieldOf(const RoundProblem& problem)
{
    MatchField field;
    Split singles;
    for (const PersonId id : unplaced({}, problem.roster)) {
        field.numbers.emplace(id, count(singles.teams));
        singles.teams.push_back({id});
    }
    const Mode mode = problem.mode();
    const bool rated = mode != Mode::Equal && mode != Mode::Random;
    for (const TeamFigures& single : judge({problem.roster, {}, problem.options}, singles).teams)
        field.ratings.push_back(rated ? single.total.milli : 0);
    field.byLevel = rated && mode != Mode::Skill;
    field.byAverage = field.byLevel || problem.options.balance == Balance::Average;
    return field;
}

class MatchPlanner
{
public:
    MatchPlanner(const DrawRequest& request, Random& random, Progress& progress)
        : m_request(request)
        , m_problem(problemFor(request, count(request.plan.rounds)))
        , m_field(fieldOf(m_problem))
        , m_rounds(request.options.rounds - count(request.plan.rounds))
        , m_source(random)
        , m_random(random.fork())
        , m_progress(progress)
    {
        std::vector<Split>& earlier = m_problem.earlier;
        earlier.erase(earlier.begin(), earlier.end() - std::min(count(earlier), RoundProblem::mostRemembered));
        for (const Participant& person : request.roster.people) {
            if (person.leader && request.options.hosts)
                m_hosts.push_back(person.id);
        }
    }

    Result<Draw> plan()
    {
        const Result<std::vector<Round>> drawn = drawRounds();
        if (!drawn)
            return drawn.problems();
        Draw result{m_request.plan, drawn->front().notes};
        std::ranges::move(isWorthSearching(drawn->front()) ? searched(*drawn) : paired(*drawn),
                          std::back_inserter(result.plan.rounds));
        std::erase_if(result.notes, [](const Note& note) { return note.kind == NoteKind::Stopped; });
        if (m_progress.stop)
            result.notes.push_back(
                {NoteKind::Stopped, Tr::tr("The search was stopped. This is the best plan found so far.")});
        m_progress.percent = 100;
        return result;
    }

private:
    /// The bench takes turns, and hosts keep their teams unless a rule stands against it.
    Result<std::vector<Round>> drawRounds()
    {
        RoundProblem next = roundOfMatches(m_problem);
        std::vector<Round> rounds;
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
            rounds.push_back(*round);
            next.holdHostsOf(round->split, count(round->split.teams));
            next.earlier.push_back({{}, round->split.bench});
        }
        // After Stop, the rounds that were drawn come again in turn.
        rounds.reserve(m_rounds);
        for (int at = 0; count(rounds) < m_rounds; ++at)
            rounds.push_back(rounds[at]);
        return rounds;
    }

    bool isWorthSearching(const Round& round) const
    {
        const qint64 pairs = qint64{count(m_field.numbers)} * round.instance->targets.front();
        return m_problem.mode() != Mode::Random && pairs * (m_rounds + count(m_problem.earlier)) <= mostMatchPairs;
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

    std::vector<Split> paired(const std::vector<Round>& drawn) const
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

    /// Nothing if Stop comes before the search is set up.
    std::optional<MatchSearch> searchFrom(const std::vector<Round>& drawn, qint64 steps)
    {
        std::vector<MatchRound> rounds;
        std::vector<Games> games;
        for (const Round& round : drawn) {
            if (m_progress.stop)
                return std::nullopt;
            rounds.emplace_back(round, m_hosts);
            games.push_back(firstGames(round.split, !m_field.byLevel));
        }
        arrangeAsWhist(rounds, m_field, m_random, m_progress);
        MatchSearch search(m_field, std::move(rounds), games, m_problem.earlier, m_progress);
        if (m_progress.stop)
            return std::nullopt;
        search.run(steps, m_random, m_progress);
        return search;
    }

    /// The search cannot change who sits out together, and in a small group that decides who can meet. So it starts
    /// again from other benches while the budget lasts.
    std::vector<Split> searched(const std::vector<Round>& drawn)
    {
        const qint64 steps = std::min(budgets::matchesASeat * count(m_field.numbers) * m_rounds, budgets::matches);
        const qint64 starts =
            drawn.front().split.bench.size() > 1 && m_rounds > 2 && count(m_field.numbers) < 12 ? 8 : 1;
        std::optional<MatchSearch> best = searchFrom(drawn, steps / starts);
        if (!best)
            return paired(drawn);
        for (int start = 1; start < starts && !best->hasFewestRepeats() && !m_progress.stop; ++start) {
            const Result<std::vector<Round>> other = drawRounds();
            if (!other)
                continue;
            if (std::optional<MatchSearch> search = searchFrom(*other, steps / starts);
                search && search->cost() < best->cost())
                best.emplace(std::move(*search));
        }
        return best->splits(m_random);
    }

    const DrawRequest& m_request;
    RoundProblem m_problem;
    MatchField m_field;
    int m_rounds;
    Random& m_source;
    Random m_random;
    Progress& m_progress;
    People m_hosts;
};

Result<Draw> drawLeague(DrawRequest request, Random& random, Progress& progress)
{
    const SplitOptions options = request.options;
    request.options.games = {};
    Result<Draw> drawn = draw(request, random, progress);
    if (!drawn)
        return drawn;
    std::map<int, Games> leagues; // By the number of teams.
    for (int at = count(request.plan.rounds); at < count(drawn->plan.rounds); ++at) {
        Split& round = drawn->plan.rounds[at];
        const int teams = count(round.teams);
        if (const std::optional<Problem> problem = gamesProblem(options, teams))
            return *problem;
        if (!leagues.contains(teams))
            leagues[teams] = leagueGames(teams, options.games);
        round.games = leagues[teams];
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
    if (request.options.games.format == GameFormat::League)
        return drawLeague(request, random, progress);
    if (count(request.plan.rounds) >= request.options.rounds)
        return Draw{request.plan, {}};
    return MatchPlanner(request, random, progress).plan();
}

} // namespace fairteams
